models:
  - name: stg_cell_traces
    description: The rows of int_cell_traces, as their lookup holds them.
