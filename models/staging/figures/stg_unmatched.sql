select
    figure_id::text as figure_id,
    text_id,
    old_id,
    new_id
from {{ source('ledger', 'unmatched') }}
