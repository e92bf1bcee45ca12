"""The two sites, the desk and the upload form. They need the extra `web`."""
