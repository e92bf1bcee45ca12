models:
  - name: inbox_runs
    description: One row an inbox run.
    data_tests:
      - one_row_for:
          arguments: {columns: [action_id]}
    columns:
      - name: action_id
        description: The action, as wiki history shows it.
      - name: vault
        description: The vault's folder.
      - name: state
        description: >-
          applied, undone, interrupted (begun and not ended) or abandoned (taken back whole).
      - name: filed_files
        description: Files that were kept as originals and given a source note.
      - name: set_aside_files
        description: Files that were moved aside, with a reason.
      - name: left_files
        description: Files that stayed in the inbox, with a reason.
      - name: receipt_id
        description: Its latest receipt, which may be a re-check.
      - name: outcome
        description: That receipt's outcome.
      - name: ran_at
        description: When it ran.
      - name: vault_id
        description: The vault's id.
