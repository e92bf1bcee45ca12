models:
  - name: requested_actions
    description: One row an action that a job made and that was not abandoned.
