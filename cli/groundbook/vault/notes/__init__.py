"""Markdown notes as files: their front matter, headings and links."""
