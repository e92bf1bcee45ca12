models:
  - name: standing_mappings
    description: One row a mapping that is in force, so that adding a source again maps it no second time.
