models:
  - name: int_vault_actions
    description: One row an action, with the state that its steps have left it in.
