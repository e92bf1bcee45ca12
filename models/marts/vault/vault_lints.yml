models:
  - name: vault_lints
    description: One row a vault, as its latest lint found it.
    data_tests:
      - one_row_for:
          arguments: {columns: [vault_id]}
    columns:
      - name: vault
        description: The vault's folder.
      - name: notes
        description: Notes that were read.
      - name: originals
        description: Originals that were hashed.
      - name: findings
        description: Rows in vault_findings. None is good.
      - name: since
        description: The first of the unbroken row of lints that found just this.
      - name: lint_id
        description: That lint.
      - name: vault_id
        description: The vault's id.
