select
    work_id::text as work_id,
    version,
    title,
    author::text as author,
    series::text as series,
    rubric_id::text as rubric_id,
    derived_from::text as derived_from,
    control_of::text as control_of,
    source_id,
    seq
from {{ source('ledger', 'work') }}
