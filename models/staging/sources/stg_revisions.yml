models:
  - name: stg_revisions
    description: One row a revision of a source.
