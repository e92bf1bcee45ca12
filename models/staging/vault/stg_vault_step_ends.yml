models:
  - name: stg_vault_step_ends
    description: One row a step that ended, finished or not.
