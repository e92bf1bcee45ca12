models:
  - name: int_lapsed_verdicts
    description: One row a work and lens, with the majority of the latest such words that no longer stand.
