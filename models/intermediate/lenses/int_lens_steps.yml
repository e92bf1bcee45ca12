models:
  - name: int_lens_steps
    description: One row each time that a lens came into use (+1) or left it (-1).
