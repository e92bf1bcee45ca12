select
    figure_id::text as figure_id,
    phrase::text as phrase,
    unit::text as unit,
    retired,
    seq
from {{ source('ledger', 'figure') }}
