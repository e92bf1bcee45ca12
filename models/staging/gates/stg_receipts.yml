models:
  - name: stg_receipts
    description: One row a receipt, without its trace and proof.
