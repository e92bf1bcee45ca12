models:
  - name: stg_vault_findings
    description: One row a finding of a lint.
