with results as (
    select distinct on (experiment_id)
        experiment_id,
        value,
        recorded_at,
        count(*) over (partition by experiment_id) as results
    from {{ source('ledger', 'experiment_result') }}
    order by experiment_id asc, seq desc
),

measured as (
    select
        experiment.*,
        results.value,
        results.results,
        results.recorded_at as measured_at,
        (results.value - experiment.baseline) * case experiment.direction when 'higher' then 1 else -1 end as gain
    from {{ source('ledger', 'experiment') }} as experiment
    left join results on experiment.experiment_id = results.experiment_id
)

select
    experiment_id::text as experiment_id,
    (case
        when gain is null then 'pending'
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
    measured_at::timestamptz as measured_at
from measured
