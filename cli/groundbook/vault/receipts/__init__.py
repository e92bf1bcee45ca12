"""The receipt of an inbox run: judging the run, and proving later what it wrote."""
