select
    vault_id,
    location::text as location,
    path,
    seq
from {{ source('ledger', 'vault_place') }}
