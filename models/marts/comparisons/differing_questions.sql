select
    cohort_a::text as cohort_a,
    cohort_b::text as cohort_b,
    question::text as question,
    key::text as key,
    run_id_a::text as run_id_a,
    run_id_b::text as run_id_b,
    case when verified_b > verified_a then 'better' else 'worse' end::text as outcome,
    {%- for side in 'ab' %}
        (verified_{{ side }} = 1)::boolean as is_verified_{{ side }},
        (declined_{{ side }} = 1)::boolean as is_declined_{{ side }},
        {{ ratio('supported_' ~ side, 'statements_' ~ side) }} as first_rs_{{ side }},
        attempts_{{ side }}::integer as attempts_{{ side }}{{ ',' if loop.first }}
    {%- endfor %}
from {{ ref('int_question_pairs') }}
where verified_a <> verified_b
