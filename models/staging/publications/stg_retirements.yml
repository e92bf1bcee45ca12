models:
  - name: stg_retirements
    description: One row each time that a publication was retired.
