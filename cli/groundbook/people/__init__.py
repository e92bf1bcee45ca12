"""Who is a human: the passphrase of a ledger, and the proof that a person gives with it."""
