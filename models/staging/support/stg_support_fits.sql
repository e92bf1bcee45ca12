select
    hold_from,
    doubt_below,
    fitted_on,
    seq
from {{ source('ledger', 'support_fit') }}
