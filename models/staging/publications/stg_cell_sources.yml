models:
  - name: stg_cell_sources
    description: The rows of int_cell_sources, as their lookup holds them.
