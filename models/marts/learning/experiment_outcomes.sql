with results as (
    select distinct on (experiment_id)
        experiment_id,
        value,
        recorded_at,
        count(*) over (partition by experiment_id) as results
    from {{ ref('stg_experiment_results') }}
    order by experiment_id asc, seq desc
),

measured as (
    select
        experiment.experiment_id,
        experiment.metric,
        experiment.direction,
        experiment.min_change,
        experiment.plan,
        experiment.recorded_at,
        experiment.baseline_cohort,
        experiment.cohort,
        results.results,
        results.recorded_at as measured_at,
        compared.low,
        compared.high,
        compared.paired_questions,
        compared.more_questions,
        compared.caveats,
        coalesce(experiment.baseline, compared.a::numeric) as baseline,
        coalesce(results.value, compared.b::numeric) as value,
        coalesce(results.value - experiment.baseline, compared.difference::numeric)
        * case experiment.direction when 'higher' then 1 else -1 end as gain,
        case when experiment.cohort is not null then not exists (
            select 1 from {{ ref('stg_runs') }} as run
            where run.cohort = experiment.cohort and run.seq < experiment.seq
        ) end as is_sealed_first
    from {{ ref('stg_experiments') }} as experiment
    left join results on experiment.experiment_id = results.experiment_id
    -- Only these two cohorts are compared, and none for an experiment that names none.
    left join lateral (
        select * from {{ ref('cohort_comparison') }} as comparison
        where
            experiment.cohort is not null and comparison.metric = experiment.metric
            and comparison.cohort_a = experiment.baseline_cohort and comparison.cohort_b = experiment.cohort
        order by comparison.metric
        limit 1
    ) as compared on true
)

select
    experiment_id::text as experiment_id,
    (case
        when gain is null then 'pending'
        when greatest(-low, high) < min_change then 'no_change'
        when cohort is not null and (low > 0 or high < 0) is not true then 'unclear'
        when gain = 0 or abs(gain) < min_change then 'no_change'
        when gain > 0 then 'better'
        else 'worse'
    end)::text as outcome,
    metric::text as metric,
    direction::text as direction,
    baseline::numeric as baseline,
    value::numeric as value,
    gain::numeric as gain,
    min_change::numeric as min_change,
    coalesce(results, 0)::integer as results,
    plan::text as plan,
    recorded_at::timestamptz as sealed_at,
    measured_at::timestamptz as measured_at,
    baseline_cohort::text as baseline_cohort,
    cohort::text as cohort,
    low::double precision as low,
    high::double precision as high,
    paired_questions::integer as paired_questions,
    more_questions::bigint as more_questions,
    caveats::text[] as caveats,
    is_sealed_first::boolean as is_sealed_first
from measured
