with misses as (
    select distinct on (votes.work_id, votes.lens_id)
        votes.*,
        lenses.scale
    from {{ ref('int_current_votes') }} as votes
    inner join {{ ref('asked_lenses') }} as lenses on votes.lens_id = lenses.lens_id
    where
        -- "is true" keeps this one hashed look-up. As a join, it may be computed anew for every vote.
        ((votes.work_id, votes.lens_id, votes.judge_kind, votes.answer) in (
            select
                finals.work_id,
                finals.lens_id,
                finals.judge_kind,
                finals.answer
            from {{ ref('final_verdicts') }} as finals
            where finals.is_settled and finals.is_miss
        )) is true
    order by votes.work_id, votes.lens_id, votes.seq
)

select
    note.work_id::text as work_id,
    ('note-' || note.diagnosis_id)::text as diagnosis_id,
    note.kind::text as kind,
    note.scale::text as scale,
    note.text::text as text,
    scenes.title::text as location,
    note.slide::integer as slide,
    note.quotation::text as quotation,
    null::text as lens_id,
    note.by::text as by
from {{ ref('stg_diagnoses') }} as note
inner join {{ ref('scenes') }} as scenes
    on note.work_id = scenes.work_id and note.revision_id = scenes.revision_id and note.slide = scenes.slide

union all

select
    work_id::text as work_id,
    ('verdict-' || verdict_id)::text as diagnosis_id,
    'flaw' as kind,
    coalesce(scale, case when location is null then 'episode' else 'scene' end)::text as scale,
    evidence::text as text,
    location::text as location,
    null as slide,
    null as quotation,
    lens_id::text as lens_id,
    judge::text as by
from misses
