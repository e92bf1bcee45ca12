select
    file_id,
    action_id,
    file::text as file,
    outcome,
    reason::text as reason,
    detail,
    sha256::text as sha256,
    kind::text as kind,
    language::text as language,
    kept_as::text as kept_as,
    note::text as note,
    pages,
    pages_read,
    summary_by::text as summary_by,
    run_id::text as run_id
from {{ source('ledger', 'inbox_file') }}
