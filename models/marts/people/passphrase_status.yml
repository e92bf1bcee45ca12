models:
  - name: passphrase_status
    description: One row, which says whether the ledger has a passphrase.
    columns:
      - name: passphrase_set_at
        description: When it was last set; null if none is.
