models:
  - name: int_slide_layers
    description: One row a mapped slide, with the row of int_mappings that decides it.
