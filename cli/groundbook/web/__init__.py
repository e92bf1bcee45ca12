"""The site where colleagues upload manuscripts. It needs the extra `web`."""
