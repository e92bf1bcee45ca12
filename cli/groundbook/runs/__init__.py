"""Runs: reading them, finding what they cite, recording them, and fetching their verdicts."""
