models:
  - name: int_sample_estimates
    description: One row a cohort that was drawn from, with its prediction-powered estimate.
