models:
  - name: stg_calibrations
    description: One row a decision on a blind spot or a lens.
