select
    vault_id,
    path
from {{ ref('int_inbox_paths') }}
