models:
  - name: stg_vault_actions
    description: One row an action in a vault.
