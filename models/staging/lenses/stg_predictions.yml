models:
  - name: stg_predictions
    description: One row a prediction for a meeting.
