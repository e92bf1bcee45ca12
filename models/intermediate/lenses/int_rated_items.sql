with sides as (
    {{ tally(ref('int_current_votes'), ['work_id', 'lens_id']) }}
)

select
    lens_id,
    judge_kind,
    case when yes_votes + no_votes >= 2 then yes_votes::double precision end as yeses,
    case when yes_votes + no_votes >= 2 then no_votes::double precision end as noes
from sides
