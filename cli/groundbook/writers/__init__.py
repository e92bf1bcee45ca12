"""Writing JSON, CSV, pages and terminal output in which a user's text stays text."""
