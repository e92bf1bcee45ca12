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
          gain > 0; else worse.
      - name: metric
        description: What is measured.
      - name: direction
        description: >-
          Which way is better: higher or lower.
      - name: baseline
        description: The metric before the change.
      - name: value
        description: The latest result; null with none.
      - name: gain
        description: >-
          value - baseline, negated where lower is better. Null with no result. Higher is better.
      - name: min_change
        description: The smallest gain or loss that counts.
      - name: results
        description: >-
          How many results were recorded. More than one means that the result was corrected or
          retried.
      - name: plan
        description: What was to be done.
      - name: sealed_at
        description: When the experiment was stored.
      - name: measured_at
        description: When the latest result was.

unit_tests:
  - name: an_outcome_follows_the_direction_and_the_least_change
    model: experiment_outcomes
    given:
      - input: source('ledger', 'experiment')
        format: sql
        rows: |
          select experiment_id, 'eu' as metric, direction, 0.7 as baseline, 0.1 as min_change,
            'plan' as plan, now() as recorded_at
          from (values ('up', 'higher'), ('down', 'lower'), ('near', 'higher'), ('open', 'lower'))
            as given (experiment_id, direction)
      - input: source('ledger', 'experiment_result')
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
