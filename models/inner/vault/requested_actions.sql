select
    action_id,
    vault_id,
    request
from {{ ref('int_vault_actions') }}
where request is not null and state <> 'abandoned'
