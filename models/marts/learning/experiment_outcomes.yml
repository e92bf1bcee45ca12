models:
  - name: experiment_outcomes
    description: One row an experiment.
    data_tests:
      - one_row_for:
          arguments: {columns: [experiment_id]}
    columns:
      - name: experiment_id
        description: The experiment.
      - name: outcome
        description: >-
          pending with no result; no_change if gain = 0 or abs(gain) < min_change; else better if
          gain > 0; else worse. Between cohorts, an interval that holds 0 makes it unclear, unless
          it all lies within min_change of 0, which is no_change.
      - name: metric
        description: What is measured.
      - name: direction
        description: >-
          Which way is better: higher or lower.
      - name: baseline
        description: The metric before the change, as typed or as compared in baseline_cohort.
      - name: value
        description: The latest result, or the metric as compared in cohort; null with none.
      - name: gain
        description: >-
          value - baseline, negated where lower is better. Null with no result. Higher is better.
      - name: min_change
        description: The smallest gain or loss that counts.
      - name: results
        description: >-
          How many results were typed. More than one means that the result was corrected or
          retried.
      - name: plan
        description: What was to be done.
      - name: sealed_at
        description: When the experiment was stored.
      - name: measured_at
        description: When the latest result was typed; null between cohorts.
      - name: baseline_cohort
        description: The cohort without the change. This and all that follow are null for a typed result.
      - name: cohort
        description: The cohort with the change.
      - name: low
        description: The lower end of the 95% interval of value - baseline, from cohort_comparison.
      - name: high
        description: Its upper end.
      - name: paired_questions
        description: Questions that both cohorts answered.
      - name: more_questions
        description: About how many more questions in each cohort would settle an interval that holds 0.
      - name: caveats
        description: Those of cohort_comparison.
      - name: is_sealed_first
        description: Whether the experiment was stored before any run of cohort. True is good.

unit_tests:
  - name: an_outcome_follows_the_direction_and_the_least_change
    model: experiment_outcomes
    given:
      - input: ref('stg_experiments')
        format: sql
        rows: |
          select experiment_id, 'eu' as metric, direction, 0.7 as baseline, 0.1 as min_change,
            'plan' as plan, now() as recorded_at, 1 as seq, null as baseline_cohort, null as cohort
          from (values ('up', 'higher'), ('down', 'lower'), ('near', 'higher'), ('open', 'lower'))
            as given (experiment_id, direction)
          union all
          select cohort, 'eu', 'higher', null, 0.1, 'plan', now(), 1, 'old', cohort
          from unnest(array['sure', 'wide', 'tight', 'few', 'absent']) as cohort
      - input: ref('stg_runs')
        format: sql
        rows: select 'sure' as cohort, 2 as seq
      - input: ref('cohort_comparison')
        format: sql
        rows: |
          select 'old' as cohort_a, cohort_b, 'eu' as metric, 0.6::float as a, b::float as b,
            b::float - 0.6::float as difference, low, high, 9 as paired_questions,
            9 as more_questions, '{}'::text[] as caveats
          from (values
            ('sure', 0.7, 0.01, 0.19), ('wide', 0.9, -0.01, 0.61), ('tight', 0.61, -0.05, 0.07),
            ('few', 0.9, null, null)
          ) as given (cohort_b, b, low, high)
      - input: ref('stg_experiment_results')
        format: sql
        rows: |
          select experiment_id, value, 1 as seq, now() as recorded_at
          from (values ('up', 0.8), ('down', 0.8), ('near', 0.79)) as given (experiment_id, value)
    expect:
      rows:
        - {experiment_id: up, outcome: better}
        - {experiment_id: down, outcome: worse}
        - {experiment_id: near, outcome: no_change}
        - {experiment_id: open, outcome: pending}
        - {experiment_id: sure, outcome: better}
        - {experiment_id: wide, outcome: unclear}
        - {experiment_id: tight, outcome: no_change}
        - {experiment_id: few, outcome: unclear}
        - {experiment_id: absent, outcome: pending}
