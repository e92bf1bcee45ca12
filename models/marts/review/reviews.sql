with scores as materialized (
    select * from {{ ref('work_results') }}
),

counted as (
    select
        drafts.work_id,
        drafts.scenes,
        drafts.revision_id,
        count(lenses.lens_id) as lenses,
        count(*) filter (where finals.is_settled) as settled_lenses,
        count(*) filter (where finals.is_split) as splits,
        count(*) filter (where finals.is_miss) as misses,
        count(*) filter (where finals.is_miss and finals.is_settled) as settled_misses
    from {{ ref('int_drafts') }} as drafts
    left join {{ ref('asked_lenses') }} as lenses on true
    left join {{ ref('final_verdicts') }} as finals
        on drafts.work_id = finals.work_id and lenses.lens_id = finals.lens_id
    group by drafts.work_id, drafts.scenes, drafts.revision_id
)

select
    works.work_id::text as work_id,
    works.title::text as title,
    works.series::text as series,
    works.author::text as author,
    counted.scenes::integer as scenes,
    (
        select count(*) from {{ ref('stg_diagnoses') }} as note
        where note.work_id = works.work_id and note.revision_id = counted.revision_id
    )::integer as notes,
    counted.lenses::integer as lenses,
    counted.settled_lenses::integer as settled_lenses,
    counted.splits::integer as splits,
    counted.misses::integer as misses,
    (counted.settled_lenses = nullif(counted.lenses, 0))::boolean as is_settled,
    works.rubric_id::text as rubric_id,
    results.result::text as result,
    works.control_of::text as control_of,
    (case
        when original.work_id is null or counted.lenses = 0 then null
        -- A shuffled copy of an earlier draft says nothing of this one.
        when copy.superseded_by = original_works.source_id and counted.revision_id < original.revision_id then null
        when results.result = 'pass' then false
        when results.result = 'fail' and original_results.result = 'pass' then true
        -- An unsettled lens could yet go either way.
        when counted.settled_misses > original.settled_misses + original.lenses - original.settled_lenses then true
        when counted.settled_misses + counted.lenses - counted.settled_lenses <= original.settled_misses then false
    end)::boolean as is_caught
from counted
inner join {{ ref('int_works') }} as works on counted.work_id = works.work_id
inner join scores as results on works.work_id = results.work_id
left join counted as original on works.control_of = original.work_id
left join scores as original_results on works.control_of = original_results.work_id
left join {{ ref('int_works') }} as original_works on works.control_of = original_works.work_id
left join {{ ref('stg_sources') }} as copy on works.source_id = copy.source_id
