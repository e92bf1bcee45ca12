models:
  - name: int_standing_texts
    description: One row a source's version and a text that still stands in that source, with where.
