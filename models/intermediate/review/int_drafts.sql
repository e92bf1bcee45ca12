with texts as (
    select
        revision_id,
        count(*) as scenes,
        array_agg(distinct episode) as episodes
    from {{ ref('stg_scenes') }}
    group by revision_id
),

families as materialized (
    select * from {{ ref('int_families') }}
),

drafts as (
    select
        works.work_id,
        families.family,
        works.control_of,
        revision.revision_id,
        revision.number,
        texts.scenes,
        texts.episodes,
        revision.revision_id = works.revision_id as is_current
    from {{ ref('int_works') }} as works
    inner join {{ ref('stg_revisions') }} as revision on works.source_id = revision.source_id
    inner join families on works.work_id = families.work_id
    inner join texts on revision.revision_id = texts.revision_id
)

select
    drafts.work_id,
    drafts.revision_id,
    drafts.scenes,
    previous.work_id as previous_work_id,
    previous.revision_id as previous_revision_id,
    previous.number as previous_revision
from drafts
-- A control is compared with what its original is, so that a rule says the same of both.
left join drafts as original on drafts.control_of = original.work_id and original.is_current
left join lateral (
    select earlier.* from drafts as earlier
    where
        earlier.family = coalesce(original.family, drafts.family) and earlier.control_of is null
        and earlier.revision_id < coalesce(original.revision_id, drafts.revision_id)
    order by earlier.episodes = drafts.episodes desc, earlier.revision_id desc
    limit 1
) as previous on true
where drafts.is_current
