models:
  - name: stg_vault_changes
    description: One row a file that an action changes.
