with margins as (
    select
        *,
        standard_error * case
            when is_yes_or_no then {{ normal_quantile(0.975) }}
            else {{ t_quantile('differences.degrees') }}
        end as margin,
        case when metric = 'attempts' then 'infinity' else 1::double precision end as widest
    from {{ ref('int_metric_differences') }} as differences
),

intervals as (
    select
        *,
        case when margin is not null then greatest(centre - margin, -widest) end as low,
        case when margin is not null then least(centre + margin, widest) end as high,
        case
            when (abs(centre) > margin) is not true then 'unclear'
            when centre * good_sign > 0 then 'better'
            else 'worse'
        end as outcome,
        -- The standard error falls with the root of the questions.
        ((margin + {{ normal_quantile(0.8) }} * standard_error) / nullif(b - a, 0)) ^ 2 as growth
    from margins
)

select
    cohort_a::text as cohort_a,
    cohort_b::text as cohort_b,
    position::integer as position,
    metric::text as metric,
    a::double precision as a,
    b::double precision as b,
    (b - a)::double precision as difference,
    low::double precision as low,
    high::double precision as high,
    pairs::integer as paired_questions,
    outcome::text as outcome,
    case
        when outcome = 'unclear' and growth is not null
            then least(1e15, greatest(1, ceil(2.0 * n_a * n_b / (n_a + n_b) * growth - least(n_a, n_b))))
    end::bigint as more_questions,
    n_a::integer as answers_a,
    n_b::integer as answers_b,
    {%- for side in 'ab' %}
        nullif(concat_ws(
            ' to ', {{ basis_at('least_depth_' ~ side) }},
            {{ basis_at('nullif(most_depth_' ~ side ~ ', least_depth_' ~ side ~ ')') }}
        ), '')::text as tier_{{ side }},
    {%- endfor %}
    array_remove(array[
        case when least_depth_a < most_depth_b or least_depth_b < most_depth_a then 'different_tiers' end,
        case when is_partly_judged then 'partly_judged' end
    ], null)::text[] as caveats
from intervals
