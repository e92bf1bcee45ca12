models:
  - name: stg_mappings
    description: One row a mapping of slides to a layer, or its retraction.
