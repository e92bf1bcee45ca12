select
    old_id,
    new_id,
    old_slide,
    new_slide
from {{ source('ledger', 'slide_change') }}
