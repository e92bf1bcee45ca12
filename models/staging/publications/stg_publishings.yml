models:
  - name: stg_publishings
    description: One row an edition that was published.
