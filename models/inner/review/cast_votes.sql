select
    work_id,
    revision_id,
    lens_id,
    lens_version,
    judge,
    vote,
    answer
from {{ ref('int_votes') }}
