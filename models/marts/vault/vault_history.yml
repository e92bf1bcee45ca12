models:
  - name: vault_history
    description: "One row an action of a vault: an edit, an inbox run or a re-check."
    data_tests:
      - one_row_for:
          arguments: {columns: [action_id]}
    columns:
      - name: action_id
        description: Its number, for wiki undo and wiki redo.
      - name: vault
        description: The vault's folder.
      - name: kind
        description: The command that made it.
      - name: road
        description: >-
          How the edit was made: rule, patch, rewrite (a whole new text) or model (a model's
          choice).
      - name: instruction
        description: What was asked for.
      - name: state
        description: >-
          applied, undone, interrupted (begun and not ended) or abandoned (taken back whole).
      - name: files
        description: The files that it touched, relative to the vault.
      - name: allow_shrink
        description: Whether the guard was told to let the body shrink.
      - name: allow_link_loss
        description: Whether the guard was told to let links, citations or front matter go.
      - name: by
        description: The actor, if one was named.
      - name: acted_at
        description: When it was first done.
      - name: next_to
        description: undo or redo, if that command would take this action when given none.
      - name: reason
        description: Why it was abandoned.
      - name: vault_id
        description: The vault's id.
