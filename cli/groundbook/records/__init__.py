"""Plain ledger rows: one declaration for each kind drives `load` and `add`."""
