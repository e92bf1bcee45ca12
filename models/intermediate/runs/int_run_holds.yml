models:
  - name: int_run_holds
    description: One row a problem of a whole run that still stands.
