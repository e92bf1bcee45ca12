"""One quantity, followed across documents. The matching is in SQL."""
