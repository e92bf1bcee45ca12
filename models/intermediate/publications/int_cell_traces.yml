models:
  - name: int_cell_traces
    description: >-
      One row a live cell and a slide that it cites, traced to the present. Lookup cell_trace holds
      these rows.
