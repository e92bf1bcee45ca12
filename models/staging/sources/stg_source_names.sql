select
    name::text as name,
    source_id
from {{ source('ledger', 'source_name') }}
