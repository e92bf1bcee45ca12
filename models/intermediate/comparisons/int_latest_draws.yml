models:
  - name: int_latest_draws
    description: One row a cohort that was drawn from, with its latest draw.
