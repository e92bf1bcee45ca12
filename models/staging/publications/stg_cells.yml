models:
  - name: stg_cells
    description: One row a cell of an edition, with its run.
