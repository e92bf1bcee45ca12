select
    work_id,
    source_id,
    revision_id
from {{ ref('int_works') }}
