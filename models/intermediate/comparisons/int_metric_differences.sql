-- noqa: disable=LT02
{# Each metric is a ratio of sums: its part, its whole, which way is good, and whether it is a yes or no. -#}
{% set metrics = [
    ('first_verified', 'verified', none, 1, true),
    ('first_rs', 'supported', 'statements', 1, false),
    ('eu', 'used_reads', 'reads', 1, false),
    ('attempts', 'attempts', none, -1, false),
    ('declined', 'declined', none, -1, true),
    ('faithfulness', 'faithful', 'judged', 1, false),
] -%}

with answers as (
    select
        pairs.cohort_a,
        pairs.cohort_b,
        measured.position,
        measured.metric,
        measured.good_sign,
        measured.is_yes_or_no,
        {%- for side in 'ab' %}
            pairs.tier_{{ side }},
            pairs.statements_{{ side }},
            measured.part_{{ side }}::double precision as part_{{ side }},
            nullif(measured.whole_{{ side }}, 0)::double precision as whole_{{ side }}{{ ',' if loop.first }}
        {%- endfor %}
    from {{ ref('int_question_pairs') }} as pairs
    cross join lateral (
        values
        {%- for metric, part, whole, good_sign, is_yes_or_no in metrics %}
            (
                {{ loop.index }}, '{{ metric }}', {{ good_sign }}, {{ is_yes_or_no }}
                {%- for side in 'ab' %},
                    pairs.{{ part }}_{{ side }},
                    {{ 'pairs.' ~ whole ~ '_' ~ side if whole else '(pairs.run_id_' ~ side ~ ' is not null)::integer' }}
                {%- endfor %}
            ){{ ',' if not loop.last }}
        {%- endfor %}
    ) as measured (position, metric, good_sign, is_yes_or_no, part_a, whole_a, part_b, whole_b)
    where pairs.is_compared
),

sums as (
    select
        cohort_a,
        cohort_b,
        position,
        metric,
        good_sign,
        is_yes_or_no,
        {%- for side in 'ab' %}
            count(whole_{{ side }}) as n_{{ side }},
            sum(part_{{ side }}) as part_{{ side }},
            sum(whole_{{ side }}) as whole_{{ side }},
            sum(statements_{{ side }}) as statements_{{ side }},
            min({{ depth_of('tier_' ~ side) }}) as least_depth_{{ side }},
            max({{ depth_of('tier_' ~ side) }}) as most_depth_{{ side }},
        {%- endfor %}
        {%- for one, other in ['aa', 'bb', 'ab'] %}
            {%- for x in ['part', 'whole'] %}
                {%- for y in ['part', 'whole'] %}
                    coalesce(sum({{ x }}_{{ one }} * {{ y }}_{{ other }}), 0) as {{ x }}_{{ y }}_{{ one }}{{ other }},
                {%- endfor %}
            {%- endfor %}
        {%- endfor %}
        count(whole_a * whole_b) as pairs
    from answers
    group by cohort_a, cohort_b, position, metric, good_sign, is_yes_or_no
)

-- Lateral, so that each step is worked out once, and a filter on the cohorts still reaches their runs.
select
    sums.cohort_a,
    sums.cohort_b,
    worked.*
from sums
cross join lateral (
    -- A share of yeses gets one more yes and one more no on each side, which keeps its interval honest
    -- near 0 and 1 (Agresti and Caffo; for pairs, Agresti and Min).
    with centred as materialized (
        select
            sums.*,
            {%- for side in 'ab' %}
                (part_{{ side }} + is_yes_or_no::integer) / (whole_{{ side }} + 2 * is_yes_or_no::integer)
                    as centre_{{ side }},
            {%- endfor %}
            pairs = n_a and pairs = n_b as is_all_paired
    ),

    -- Sums of the products of residuals, part - centre * whole.
    products as (
        select
            *
            {%- for one, other in ['aa', 'bb', 'ab'] %},
                part_part_{{ one }}{{ other }} - centre_{{ other }} * part_whole_{{ one }}{{ other }}
                - centre_{{ one }} * whole_part_{{ one }}{{ other }}
                + centre_{{ one }} * centre_{{ other }} * whole_whole_{{ one }}{{ other }}
                    as residuals_{{ one }}{{ other }}
            {%- endfor %}
        from centred
    ),

    variances as materialized (
        select
            *,
            {%- for side in 'ab' %}
                case
                    when is_yes_or_no then centre_{{ side }} * (1 - centre_{{ side }}) / (n_{{ side }} + 2)
                    else residuals_{{ side }}{{ side }} / whole_{{ side }} ^ 2
                        * n_{{ side }} / nullif(n_{{ side }} - 1, 0)
                end as variance_{{ side }},
            {%- endfor %}
            case
                when is_yes_or_no
                    then (residuals_ab + 2 * is_all_paired::integer * (0.5 - centre_a) * (0.5 - centre_b))
                        / (n_a + 2) / (n_b + 2)
                else residuals_ab / whole_a / whole_b * sqrt({{ ratio('n_a * n_b', '(n_a - 1) * (n_b - 1)') }})
            end as covariance
        from products
    )

    select
        position,
        metric,
        good_sign,
        is_yes_or_no,
        pairs,
        {%- for side in 'ab' %}
            n_{{ side }},
            least_depth_{{ side }},
            most_depth_{{ side }},
            part_{{ side }} / whole_{{ side }} as {{ side }},
        {%- endfor %}
        metric = 'faithfulness' and (whole_a < statements_a or whole_b < statements_b) as is_partly_judged,
        centre_b - centre_a as centre,
        -- Answers that all happen to be alike show no certainty: at least one sentence or attempt might differ.
        case
            when variance_a + variance_b is not null
                then sqrt(greatest(
                    variance_a + variance_b - 2 * covariance,
                    case when is_yes_or_no then 0 else least(whole_a, whole_b) ^ (-2) end
                ))
        end as standard_error,
        -- Welch's degrees of freedom, where the answers are not all paired.
        case
            when is_all_paired or variance_a + variance_b <= 0 or least(n_a, n_b) < 2 then least(n_a, n_b) - 1
            else greatest(1, (variance_a + variance_b) ^ 2 / (variance_a ^ 2 / (n_a - 1) + variance_b ^ 2 / (n_b - 1)))
        end as degrees
    from variances
) as worked
