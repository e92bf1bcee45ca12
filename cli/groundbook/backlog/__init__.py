"""Cards: proposed fixes for what keeps being held. Their rules are in SQL."""
