models:
  - name: note_locks
    description: One row a note that wiki lock has locked. A lock in front matter is not listed.
    data_tests:
      - one_row_for:
          arguments: {columns: [vault_id, note]}
    columns:
      - name: vault
        description: The vault's folder.
      - name: note
        description: The note, relative to the vault, under its present name.
      - name: reason
        description: Why it is locked.
      - name: by
        description: Who locked it.
      - name: locked_at
        description: When.
      - name: vault_id
        description: The vault's id.
