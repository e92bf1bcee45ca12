select distinct on (vault_id)
    vault_id,
    location::text as location,
    path,
    seq
from {{ source('ledger', 'vault_place') }}
order by vault_id asc, seq desc
