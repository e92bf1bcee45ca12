models:
  - name: stg_experiments
    description: One row an experiment, as it was sealed.
