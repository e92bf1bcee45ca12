models:
  - name: vault_findings
    description: One row a fault that a vault's latest lint found. None is good.
    columns:
      - name: vault
        description: The vault's folder.
      - name: path
        description: The note or original, relative to the vault.
      - name: line
        description: The line, where the fault has one.
      - name: code
        description: What is wrong; see table codes.
      - name: detail
        description: Which link, heading or field.
      - name: cure
        description: What to do.
      - name: written_by
        description: >-
          The standing inbox run that made this file. Null for the user's own notes, which fail no
          run and no gate.
      - name: vault_id
        description: The vault's id.
