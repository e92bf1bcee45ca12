models:
  - name: stg_text_prints
    description: One row a revision of a work, with the hashes of its scenes. A lookup.
