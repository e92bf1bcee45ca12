with spoken as (
    select
        drafts.*,
        speech.speaker,
        speech.slide,
        speech.words,
        speech.revision_id = drafts.revision_id as is_now
    from {{ ref('int_drafts') }} as drafts
    inner join {{ ref('stg_speeches') }} as speech
        on speech.revision_id in (drafts.revision_id, drafts.previous_revision_id)
),

counted as (
    select
        work_id,
        previous_work_id,
        previous_revision,
        coalesce(min(speaker) filter (where is_now), min(speaker)) as speaker,
        count(*) filter (where is_now) as lines,
        coalesce(sum(words) filter (where is_now), 0) as words,
        count(distinct slide) filter (where is_now) as scenes,
        sum(case when is_now then 1 else -1 end) as lines_change,
        sum(case when is_now then words else -words end) as words_change
    from spoken
    group by work_id, previous_work_id, previous_revision, lower(speaker)
)

select
    work_id::text as work_id,
    speaker::text as "character",  -- noqa: RF06
    lines::integer as lines,
    words::integer as words,
    scenes::integer as scenes,
    (case when previous_work_id is not null then lines_change end)::integer as lines_change,
    (case when previous_work_id is not null then words_change end)::integer as words_change,
    previous_work_id::text as previous_work_id,
    previous_revision::integer as previous_revision
from counted
