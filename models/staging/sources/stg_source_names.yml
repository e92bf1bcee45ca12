models:
  - name: stg_source_names
    description: One row a name that a source has or had. A lookup.
