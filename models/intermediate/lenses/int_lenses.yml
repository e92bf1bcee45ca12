models:
  - name: int_lenses
    description: One row a lens, in its current version.
