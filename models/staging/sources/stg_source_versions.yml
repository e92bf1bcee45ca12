models:
  - name: stg_source_versions
    description: One row each time that a source was added, revised, renamed, superseded or deleted.
