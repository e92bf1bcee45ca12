select
    figure_id::text as figure_id,
    text_id,
    start_char,
    written,
    value,
    tolerance,
    context
from {{ source('ledger', 'figure_match') }}
