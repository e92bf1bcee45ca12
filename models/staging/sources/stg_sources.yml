models:
  - name: stg_sources
    description: One row a source as it now stands, deleted and superseded ones too.
