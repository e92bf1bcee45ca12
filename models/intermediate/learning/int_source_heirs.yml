models:
  - name: int_source_heirs
    description: One row a source whose note a standing action merged or moved into another source.
