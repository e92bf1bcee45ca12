models:
  - name: int_judgements
    description: One row a sentence that has a score, a verdict or a hold on its figures, with the last word on it.
