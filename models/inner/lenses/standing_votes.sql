select
    verdict_id,
    work_id,
    lens_id,
    judge,
    judge_kind,
    answer,
    evidence,
    location,
    vote,
    judged_at,
    lens_version,
    revision_id,
    seq
from {{ ref('int_current_votes') }}
