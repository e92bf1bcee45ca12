models:
  - name: stg_support_fits
    description: One row each time that a human adopted thresholds for the local judge.
