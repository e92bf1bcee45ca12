models:
  - name: stg_vault_lints
    description: One row a lint of a vault.
