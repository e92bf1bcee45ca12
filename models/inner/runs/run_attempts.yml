models:
  - name: run_attempts
    description: One row a run, with its place among the attempts under its key and whether it is current.
