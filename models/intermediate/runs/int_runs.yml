models:
  - name: int_runs
    description: One row a run, with its counts and whether it is current.
