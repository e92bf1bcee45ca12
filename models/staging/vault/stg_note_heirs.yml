models:
  - name: stg_note_heirs
    description: One row a note that an action merged or moved into another.
