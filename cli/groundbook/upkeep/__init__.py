"""Keeping work true over time: publications, figures, the backlog, and learning back."""
