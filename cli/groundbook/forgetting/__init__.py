"""Erasing text that should never have been stored."""
