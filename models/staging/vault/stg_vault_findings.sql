select
    lint_id,
    path::text as path,
    line,
    code::text as code,
    detail
from {{ source('ledger', 'vault_finding') }}
