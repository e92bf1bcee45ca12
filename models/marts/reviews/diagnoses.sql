with misses as (
    select distinct on (finals.work_id, finals.lens_id)
        votes.*,
        lenses.scale
    from {{ ref('final_verdicts') }} as finals
    inner join {{ ref('int_asked_lenses') }} as lenses on finals.lens_id = lenses.lens_id
    inner join {{ ref('int_current_votes') }} as votes
        on
            finals.work_id = votes.work_id and finals.lens_id = votes.lens_id
            and finals.judge_kind = votes.judge_kind and finals.answer = votes.answer
    where finals.is_settled and finals.answer <> lenses.good_answer
    order by finals.work_id, finals.lens_id, votes.seq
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
from {{ source('ledger', 'diagnosis') }} as note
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
