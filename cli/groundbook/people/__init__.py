"""Who is a human: accounts, the ledger's passphrase, and the proof that a person gives."""
