models:
  - name: trusted_receipts
    description: >-
      One row a receipt that the owner or a human's role stored. The ledger's last gate is the latest of kind gate.
    columns:
      - name: receipt_id
        description: The receipt.
      - name: kind
        description: gate, inbox, review or forget.
      - name: subject
        description: What was judged.
      - name: outcome
        description: pass, fail, waived or not_tested.
      - name: verdict
        description: Each criterion's result, without the offenders, which table receipt has.
      - name: recorded_at
        description: When it was stored.
      - name: seq
        description: The order among all facts of the ledger.
