select
    cell_id::text as cell_id,
    decision,
    cell_review.by::text as by,
    edition_id,
    seq,
    recorded_at
from {{ source('ledger', 'cell_review') }} as cell_review
