models:
  - name: int_cell_sources
    description: >-
      One row a live cell and a source that it watches, with the revision last reviewed. Lookup
      cell_source holds these rows.
