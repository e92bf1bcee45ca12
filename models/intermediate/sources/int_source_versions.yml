models:
  - name: int_source_versions
    description: One row a source's version, with the source as it was then and as it is now.
