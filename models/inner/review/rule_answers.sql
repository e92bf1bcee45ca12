with rules as (
    select
        drafts.work_id,
        lenses.*
    from {{ ref('int_drafts') }} as drafts
    cross join {{ ref('lenses') }} as lenses
    where lenses.rule is not null
)

{{ rule_answers(ref('int_drafts'), ref('character_counts'), 'rules', 'work_id') }}
