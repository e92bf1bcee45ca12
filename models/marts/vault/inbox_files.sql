select
    files.action_id::bigint as action_id,
    actions.vault::text as vault,
    files.file::text as file,
    files.outcome::text as outcome,
    files.reason::text as reason,
    files.detail::text as detail,
    files.kind::text as kind,
    files.language::text as language,
    files.sha256::text as sha256,
    files.kept_as::text as kept_as,
    files.note::text as note,
    files.pages::integer as pages,
    files.pages_read::integer[] as pages_read,
    files.summary_by::text as summary_by,
    files.run_id::text as run_id,
    actions.state::text as state
from {{ ref('stg_inbox_files') }} as files
inner join {{ ref('int_vault_actions') }} as actions on files.action_id = actions.action_id
