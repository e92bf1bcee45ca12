models:
  - name: vault_changes
    description: One row an action and a file that it touched.
    data_tests:
      - one_row_for:
          arguments: {columns: [action_id, path]}
    columns:
      - name: action_id
        description: The action, as wiki history shows it.
      - name: path
        description: The file, relative to the vault.
      - name: change
        description: created, edited, moved or removed.
      - name: moved_from
        description: Where a moved file was.
      - name: before_sha256
        description: SHA-256 of its bytes before; null if it was created.
      - name: after_sha256
        description: SHA-256 of its bytes after; null if it was removed.
      - name: change_id
        description: The order in which files are written.
