models:
  - name: stg_run_holds
    description: One row a problem of a whole run, whether or not it still stands.
