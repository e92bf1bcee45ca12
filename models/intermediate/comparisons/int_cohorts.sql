-- From one name to the next in the index, so that it costs by the cohorts and not by their runs.
with recursive named (cohort) as (
    (
        select cohort from {{ ref('stg_runs') }}
        where kind = 'answer' and cohort is not null
        order by cohort
        limit 1
    )

    union all

    select following.cohort
    from named
    cross join lateral (
        select runs.cohort from {{ ref('stg_runs') }} as runs
        where runs.kind = 'answer' and runs.cohort > named.cohort
        order by runs.cohort
        limit 1
    ) as following
)

select cohort from named

union all

select null as cohort
where exists (
    select 1 from {{ ref('stg_runs') }} as runs
    where runs.kind = 'answer' and runs.cohort is null
)
