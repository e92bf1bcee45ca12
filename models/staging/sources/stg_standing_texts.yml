models:
  - name: stg_standing_texts
    description: One row a source and a text that still stands in it, with its present slides. A lookup.
