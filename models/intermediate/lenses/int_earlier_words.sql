with works as materialized (
    select * from {{ ref('int_works') }}
),

-- A draft saved under a new name is the same text to the editor who judged it.
drafts as materialized (
    select
        work_id,
        revision_id,
        work_id as judged_work_id
    from works
    union all
    select
        own.work_id,
        own.revision_id,
        other.work_id as judged_work_id
    from {{ ref('int_shared_texts') }} as pairs
    inner join works as own on pairs.work_id = own.work_id and own.is_original
    inner join works as other on pairs.other_work_id = other.work_id and other.is_original
),

words as materialized (
    select * from {{ ref('int_votes') }}
    where judge like 'human:%'
),

latest as (
    select distinct on (drafts.work_id, words.lens_id, words.judge)
        words.*,
        drafts.work_id as present_work_id,
        drafts.revision_id as present_revision_id
    from drafts
    inner join words on drafts.judged_work_id = words.work_id
    where words.work_id = drafts.work_id or words.revision_id < drafts.revision_id
    order by
        drafts.work_id asc, words.lens_id asc, words.judge asc,
        words.lens_version desc, words.revision_id desc nulls last
),

compared as (
    select
        latest.*,
        latest.lens_version <> lenses.version as lens_changed,
        (latest.revision_id is distinct from latest.present_revision_id) as work_changed,
        latest.lens_version = lenses.version and coalesce(
            case when named.scenes = '{}' then judged.scenes = present.scenes else named.scenes <@ present.scenes end,
            false
        ) as is_unchanged
    from latest
    inner join {{ ref('int_lenses') }} as lenses on latest.lens_id = lenses.lens_id
    left join {{ ref('stg_named_scenes') }} as named on latest.verdict_id = named.verdict_id
    left join {{ ref('stg_text_prints') }} as judged on latest.revision_id = judged.revision_id
    left join {{ ref('stg_text_prints') }} as present on latest.present_revision_id = present.revision_id
    where latest.answer <> 'abstain'
)

select
    verdict_id,
    present_work_id as work_id,
    lens_id,
    judge,
    answer,
    evidence,
    location,
    vote,
    judged_at,
    lens_version,
    seq,
    recorded_at,
    revision_id,
    judge_kind,
    lens_changed,
    work_changed,
    -- An outvoted person must not come to decide because only the others' scenes were changed.
    is_unchanged and coalesce(answer = all(array_agg(answer) filter (where not is_unchanged) over (
        partition by present_work_id, lens_id, lens_version, revision_id
    )), true) as stands
from compared
where lens_changed or work_changed
