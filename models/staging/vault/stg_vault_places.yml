models:
  - name: stg_vault_places
    description: One row a place at which a vault is or was.
