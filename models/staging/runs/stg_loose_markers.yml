models:
  - name: stg_loose_markers
    description: One row a marker that is no evidence.
