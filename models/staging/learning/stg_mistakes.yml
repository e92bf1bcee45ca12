models:
  - name: stg_mistakes
    description: One row a mistake, with the fix that came with it.
