models:
  - name: drawable_runs
    description: The answers that a sample is drawn from, which are each key's last attempt within a cohort.
