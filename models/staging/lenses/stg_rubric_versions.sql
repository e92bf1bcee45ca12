select
    rubric_id::text as rubric_id,
    version,
    lenses,
    max_misses
from {{ source('ledger', 'rubric') }}
