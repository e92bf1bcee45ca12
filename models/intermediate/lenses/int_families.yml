models:
  - name: int_families
    description: One row a work. Works that a series or shared text links are one family, and count once.
