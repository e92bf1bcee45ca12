models:
  - name: stg_review_costs
    description: One row what an attempt at a review asked of the model.
