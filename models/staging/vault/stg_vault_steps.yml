models:
  - name: stg_vault_steps
    description: One row each time that an action began to be done or undone.
