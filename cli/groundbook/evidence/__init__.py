"""Runs: reading them, pinning their citations, recording them, and fetching their verdicts."""
