models:
  - name: int_predictions
    description: One row a prediction, with whether it is sealed and was not taken back.
