"""Whether a slide really says what a sentence says: the verdicts, and the judges that give them."""
