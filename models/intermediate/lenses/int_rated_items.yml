models:
  - name: int_rated_items
    description: One row a work, lens and kind of judge; the counts are null under two ratings.
