"""What the desk's pages read and store. Every decision is an ordinary ledger row."""
