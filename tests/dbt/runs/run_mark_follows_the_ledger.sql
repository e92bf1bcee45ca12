{% set rebuilt %}
    (
        select
            counts.run_id,
            unnest(counts.problems || array_remove(array[
                'any_run',
                case when counts.problems = '{}' then 'no_problem' else 'some_problem' end,
                case when counts.waived_problems is not null then 'some_waiver' end
            ], null)) as mark,
            left(runs.cohort, 300) as cohort,
            left(runs.agent, 300) as agent,
            runs.created_at,
            runs.seq
        from {{ ref('int_run_counts') }} as counts
        inner join {{ ref('stg_runs') }} as runs on counts.run_id = runs.run_id
    ) as rebuilt
{% endset -%}

{{ differences(rebuilt, source('ledger', 'run_mark')) }}
