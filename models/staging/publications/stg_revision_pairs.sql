select
    old_id,
    new_id
from {{ source('ledger', 'revision_pair') }}
