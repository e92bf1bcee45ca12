models:
  - name: stg_run_counts
    description: The rows of int_run_counts, as their lookup holds them.
