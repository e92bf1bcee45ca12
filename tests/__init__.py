"""A regular package, or the one of this name that ppi-python installs would be found first."""
