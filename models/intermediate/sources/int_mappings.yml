models:
  - name: int_mappings
    description: One row a layer_map row that is in force, under the sources' present names.
