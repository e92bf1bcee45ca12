select
    days.day::date as day,
    totals.*
from {{ ref('int_days') }} as days
cross join
    lateral (
        select {{ answer_totals() }}
        from {{ ref('run_metrics') }}
        where
            kind = 'answer' and {{ is_current_answer() }} and created_at::date = days.day
            and created_at >= days.not_before and created_at <= days.not_after
    ) as totals
where totals.runs > 0
