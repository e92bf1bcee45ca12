"""A folder of Markdown notes: its inbox, its receipts, and edits that can be undone."""
