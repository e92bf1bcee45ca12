models:
  - name: stg_editions
    description: One row an edition or a draft.
