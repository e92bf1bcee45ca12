models:
  - name: int_cell_edits
    description: One row a cell of a live edition or of the one before, with how the two differ.
