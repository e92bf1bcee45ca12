models:
  - name: stg_passphrase
    description: When the ledger's passphrase was set, and nothing of its hash. No row while there is none.
