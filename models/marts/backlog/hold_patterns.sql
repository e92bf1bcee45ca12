with problems as materialized (
    select * from {{ ref('run_problems') }}
),

-- Stacked and grouped, so that a run's problem meets its citations of that status with no join.
facts as (
    select
        run_id,
        problem as cause,
        null::text as source,
        created_at
    from problems

    union all

    select
        run_id,
        status as cause,
        source,
        null::timestamptz as created_at
    from {{ ref('citations') }}
    where status <> 'supported' and run_id = any(array(select distinct problems.run_id from problems))
),

by_run as (
    select
        run_id,
        cause,
        max(created_at) as created_at,
        coalesce(array_agg(distinct source) filter (where source is not null), '{null}') as sources
    from facts
    group by run_id, cause
),

patterns as (
    select
        concat_ws(':', by_run.cause, cited.source) as pattern_key,
        by_run.cause,
        cited.source,
        count(*) as runs,
        (array_agg(by_run.run_id order by by_run.created_at desc, by_run.run_id asc))[1:20] as source_runs,
        max(by_run.created_at) as last_at
    from by_run
    cross join unnest(by_run.sources) as cited (source)
    where by_run.created_at is not null
    group by by_run.cause, cited.source
)

select
    patterns.pattern_key::text as pattern_key,
    patterns.cause::text as cause,
    patterns.source::text as source,
    patterns.runs::integer as runs,
    (card.card_id is not null)::boolean as has_card,
    card.card_id::text as card_id,
    patterns.source_runs::text[] as source_runs,
    patterns.last_at::timestamptz as last_at
from patterns
left join {{ ref('stg_cards') }} as card on patterns.pattern_key = card.pattern_key
