models:
  - name: int_restatements
    description: One row a source and another whose word pairs its slides repeat.
