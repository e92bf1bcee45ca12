select files.run_id::text as run_id
from {{ source('ledger', 'inbox_file') }} as files
inner join {{ ref('int_vault_actions') }} as actions on files.action_id = actions.action_id
where files.run_id is not null and actions.state in ('undone', 'abandoned')
