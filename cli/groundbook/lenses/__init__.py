"""Lenses, their verdicts and the calibration loop. Their rules and counts are all in SQL."""
