select
    cohorts.cohort::text as cohort,
    samples.estimate::double precision as estimate,
    samples.low::double precision as low,
    samples.high::double precision as high,
    coalesce(samples.verdicts, 0)::integer as verdicts,
    coalesce(samples.drawn, 0)::integer as drawn,
    coalesce(samples.waiting, 0)::integer as waiting,
    coalesce(samples.skipped, 0)::integer as skipped,
    samples.population::integer as population,
    samples.drawn_at::timestamptz as drawn_at,
    samples.yes_share::double precision as verdicts_alone,
    samples.score_mean::double precision as judge_alone,
    samples.judge_weight::double precision as judge_weight,
    coalesce(samples.verdicts_for_unit_width, {{ normal_quantile(0.975) }} ^ 2)::double precision
        as verdicts_for_unit_width,
    samples.worth::double precision as verdicts_worth
from {{ ref('int_cohorts') }} as cohorts
-- No cohort is named by the empty text.
left join {{ ref('int_sample_estimates') }} as samples on coalesce(cohorts.cohort, '') = coalesce(samples.cohort, '')
