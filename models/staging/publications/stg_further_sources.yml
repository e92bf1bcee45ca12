models:
  - name: stg_further_sources
    description: One row a source that a cell watches without citing it. With no cell_id, every cell does.
