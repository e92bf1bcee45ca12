models:
  - name: stg_vault_receipts
    description: One row a receipt and the action that it is about.
