{%- set columns = 'verdict_id, work_id, lens_id, judge, answer, evidence, location, vote, judged_at, lens_version,'
    ~ ' seq, recorded_at, revision_id, judge_kind' -%}
select {{ columns }}  -- noqa: LT05, LT09
from {{ ref('int_votes') }} as votes
where
    votes.lens_version = (
        select lenses.version from {{ ref('int_lenses') }} as lenses
        where lenses.lens_id = votes.lens_id
    )
    and votes.revision_id is not distinct from (
        select works.revision_id from {{ ref('int_works') }} as works
        where works.work_id = votes.work_id
    )

union all

select {{ columns }}  -- noqa: LT05, LT09
from {{ ref('int_earlier_words') }}
where stands
