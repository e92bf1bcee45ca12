models:
  - name: stg_unmatched
    description: What the present transaction has brought and not yet matched. Empty outside one.
