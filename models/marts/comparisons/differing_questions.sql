select
    cohort_a::text as cohort_a,
    cohort_b::text as cohort_b,
    question::text as question,
    key::text as key,
    run_id_a::text as run_id_a,
    run_id_b::text as run_id_b,
    case when verified_b > verified_a then 'better' else 'worse' end::text as outcome,
    (verified_a = 1)::boolean as is_verified_a,
    (declined_a = 1)::boolean as is_declined_a,
    {{ ratio('supported_a', 'statements_a') }} as first_rs_a,
    attempts_a::integer as attempts_a,
    (verified_b = 1)::boolean as is_verified_b,
    (declined_b = 1)::boolean as is_declined_b,
    {{ ratio('supported_b', 'statements_b') }} as first_rs_b,
    attempts_b::integer as attempts_b
from {{ ref('int_question_pairs') }}
where verified_a <> verified_b
