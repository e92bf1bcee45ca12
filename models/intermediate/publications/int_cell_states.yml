models:
  - name: int_cell_states
    description: One row a live cell, with its status and each reason for which it may be flagged.
