models:
  - name: stg_prediction_choices
    description: One row each time that a prediction was kept or taken back.
