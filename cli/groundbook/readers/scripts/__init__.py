"""A manuscript's scenes, and who speaks in them."""
