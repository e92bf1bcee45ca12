models:
  - name: int_cohorts
    description: One row a cohort that has an answer; null for the answers that name none.
