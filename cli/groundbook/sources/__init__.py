"""The catalogue: sources, their revisions and slides, and the layers that they belong to."""
