"""Summaries whose cells cite slides, and know when those have changed."""
