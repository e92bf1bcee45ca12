models:
  - name: support_thresholds
    description: One row, with the local judge's thresholds. Those that a human adopted outrank the seed's.
