models:
  - name: stg_cell_reviews
    description: One row a decision on a cell.
