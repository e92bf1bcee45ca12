select run_id::text as run_id
from {{ source('ledger', 'forgetting') }}
