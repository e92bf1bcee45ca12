models:
  - name: int_vaults
    description: One row a vault, at its present place. Of two at one place, the later one is there.
  - name: int_vault_actions
    description: One row an action, with the state that its steps have left it in.
  - name: int_retired_summaries
    description: One row a summary whose inbox run is undone or was taken back, so that no gate counts it.
  - name: int_inbox_paths
    description: One row a file that a standing inbox run made, which is all that can fail that run.
