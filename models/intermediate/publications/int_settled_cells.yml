models:
  - name: int_settled_cells
    description: >-
      One row a cell's run that suite citations passes over: it is in no live edition, or a human
      has kept it.
