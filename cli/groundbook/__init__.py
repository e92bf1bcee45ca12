"""An evidence ledger for work written or judged by AI."""
