{#- Where the clocks are put back, a midnight comes twice. -#}
{% set slack = "interval '3 hours'" -%}
{#- Beside the first and the last day that Postgres knows, there is no room for that. -#}
{% set is_ordinary = "days.day >= '0001-01-01' and days.day <= '9999-12-31'" -%}

-- A day depends on the reader's time zone, so no index holds it. This steps from one day to the next
-- through the index of moments, and gives each day the moments between which to look.
with recursive days (day) as (
    (
        select earliest.created_at::date as day from {{ ref('int_runs') }} as earliest
        order by earliest.created_at
        limit 1
    )

    union all

    select following.day
    from days
    cross join
        lateral (
            select runs.created_at::date as day
            from {{ ref('int_runs') }} as runs
            where
                runs.created_at::date > days.day and runs.created_at >= case
                    when {{ is_ordinary }} then (days.day + 1)::timestamptz - {{ slack }} else '-infinity'
                end
            order by runs.created_at
            limit 1
        ) as following
)

select
    days.day,
    case when {{ is_ordinary }} then days.day::timestamptz - {{ slack }} else '-infinity' end as not_before,
    case when {{ is_ordinary }} then (days.day + 1)::timestamptz + {{ slack }} else 'infinity' end as not_after
from days
