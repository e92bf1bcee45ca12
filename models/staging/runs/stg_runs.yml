models:
  - name: stg_runs
    description: One row a run, in plain types. attempted_at orders the attempts under one key.
