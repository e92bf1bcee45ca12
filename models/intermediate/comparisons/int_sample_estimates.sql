with samples as (
    select
        cohort,
        count(*) as drawn,
        count(*) filter (where state = 'waiting') as waiting,
        count(*) filter (where state = 'skipped') as skipped,
        count(*) filter (where is_counted) as n,
        avg((state = 'supported')::integer::double precision) filter (where is_counted) as yes_share,
        avg(score) filter (where is_counted) as sample_mean,
        var_pop(score) filter (where is_counted) as sample_variance,
        covar_pop(score, (state = 'supported')::integer) filter (where is_counted) as covariance,
        min(population) as population,
        min(score_mean) as score_mean,
        min(score_variance) as score_variance,
        min(drawn_at) as drawn_at
    from {{ ref('int_drawn_sentences') }}
    group by cohort
),

-- The judge's scores of the sentences that have no verdict.
rests as (
    select
        *,
        nullif(population - n, 0) as rest,
        (population * score_mean - n * sample_mean) / nullif(population - n, 0) as rest_mean,
        (population * (score_variance + score_mean ^ 2) - n * (sample_variance + sample_mean ^ 2))
        / nullif(population - n, 0) as rest_square
    from samples
),

-- PPI++ weighs the judge by how well its scores follow the verdicts, from 0 to 1.
weighed as materialized (
    select
        *,
        case
            when rest is null or score_variance < 1e-9 then 0
            else least(1, greatest(0, covariance / score_variance * rest * (population - 1) / population ^ 2))
        end as judge_weight
    from rests
),

corrected as (
    select
        *,
        least(1, greatest(0, yes_share + judge_weight * coalesce(rest_mean - sample_mean, 0))) as share,
        greatest(
            0,
            (yes_share * (1 - yes_share) - 2 * judge_weight * covariance + judge_weight ^ 2 * sample_variance)
            / nullif(n, 0) + coalesce(judge_weight ^ 2 * (rest_square - rest_mean ^ 2) / rest, 0)
        ) as variance,
        {{ normal_quantile(0.975) }} as z,
        n >= {{ threshold('fewest_sample_verdicts') }}
        and skipped <= {{ threshold('skipped_sample_share') }} * (n + skipped) as is_enough
    from weighed
),

-- How many verdicts alone would be as precise. A judge that has not been seen to err still may, so
-- the variance is at least that of two errors.
valued as materialized (
    select
        *,
        greatest(n, n ^ 2 * yes_share * (1 - yes_share) / greatest(n ^ 2 * variance, 2)) as worth
    from corrected
),

-- Wilson's interval for that many. The plain one covers too little when nearly every verdict is a yes.
bounded as (
    select
        *,
        (worth * share + z ^ 2 / 2) / (worth + z ^ 2) as centre,
        z * sqrt(worth * share * (1 - share) + z ^ 2 / 4) / (worth + z ^ 2) as margin
    from valued
)

select
    cohort,
    population,
    drawn,
    waiting,
    skipped,
    n as verdicts,
    score_mean,
    drawn_at,
    case when is_enough then share end as estimate,
    case when is_enough then greatest(0, centre - margin) end as low,
    case when is_enough then least(1, centre + margin) end as high,
    case when is_enough then yes_share end as yes_share,
    case when is_enough then judge_weight end as judge_weight,
    case when is_enough then worth end as worth,
    case when is_enough then n * (2 * margin) ^ 2 end as verdicts_for_unit_width
from bounded
