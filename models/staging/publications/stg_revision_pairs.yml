models:
  - name: stg_revision_pairs
    description: The rows of int_revision_pairs, as their lookup holds them.
