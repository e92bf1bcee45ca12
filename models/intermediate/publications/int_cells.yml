models:
  - name: int_cells
    description: >-
      One row a cell of those editions, with its standing decision, and the points in the ledger's
      order at which it was written and at which a human last kept it.
