models:
  - name: int_first_attempts
    description: One row a key's first attempt within a cohort, with what a comparison counts of it.
