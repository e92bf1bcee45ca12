with named as (
    select
        run_id,
        state,
        source || case when is_passage then '#' else ':' end || slide::text as name
    from {{ ref('stg_steps') }}
    where state in ('candidate', 'direct_read')
),

rebuilt as (
    select
        run_id,
        coalesce(array_agg(distinct name) filter (where state = 'candidate'), '{}') as retrieved,
        coalesce(array_agg(distinct name) filter (where state = 'direct_read'), '{}') as read
    from named
    group by run_id
)

{{ differences('rebuilt', source('ledger', 'run_slides')) }}
