models:
  - name: stg_sample_draws
    description: One row a draw, with the size and scores of what it was drawn from.
