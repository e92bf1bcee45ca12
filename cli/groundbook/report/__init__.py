"""The whole ledger as one page to look at."""
