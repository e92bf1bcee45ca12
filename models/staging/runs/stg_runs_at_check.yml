models:
  - name: stg_runs_at_check
    description: One row a run, with its counts as its check found them.
