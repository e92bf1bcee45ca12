{%- set columns = 'verdict_id, work_id, lens_id, judge, answer, evidence, location, vote, judged_at, lens_version,'
    ~ ' seq, recorded_at, revision_id, judge_kind' -%}
select {{ columns }}  -- noqa: LT05, LT09
from {{ ref('int_votes') }} as votes
where
    (votes.lens_id, votes.lens_version) in (
        select
            lenses.lens_id,
            lenses.version
        from {{ ref('int_lenses') }} as lenses
    ) is true
    and (votes.work_id, coalesce(votes.revision_id, 0)) in (
        select
            works.work_id,
            coalesce(works.revision_id, 0) as revision_id
        from {{ ref('int_works') }} as works
    ) is true

union all

select {{ columns }}  -- noqa: LT05, LT09
from {{ ref('int_earlier_words') }}
where stands
