select files.run_id
from {{ ref('stg_inbox_files') }} as files
inner join {{ ref('int_vault_actions') }} as actions on files.action_id = actions.action_id
where files.run_id is not null and actions.state in ('undone', 'abandoned')
