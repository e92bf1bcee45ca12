models:
  - name: stg_run_readings
    description: One row each time that a trusted role scored a run, with the tier.
