models:
  - name: stg_slide_traces
    description: One row a mapped revision and a present slide, with the numbers that it comes from. A lookup.
