"""Filing what is dropped into a vault's inbox, each file with a cited summary."""
