models:
  - name: stg_shared_texts
    description: One row two revisions of works, with how much text they share. A lookup.
