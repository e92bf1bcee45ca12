{% set rebuilt %}
    (
        select
            counts.run_id,
            unnest({{ adapter.quote(target.schema) }}.run_marks(counts.problems, counts.waived_problems)) as mark,
            runs.cohort,
            runs.agent,
            runs.created_at,
            runs.seq
        from {{ ref('int_run_counts') }} as counts
        inner join {{ ref('stg_runs') }} as runs on counts.run_id = runs.run_id
    ) as rebuilt
{% endset -%}

{{ differences(rebuilt, source('ledger', 'run_mark')) }}
