select
    revision_id,
    other_revision_id,
    shared,
    of_shorter
from {{ source('ledger', 'shared_text') }}
