models:
  - name: int_votes
    description: One row a verdict that counts for the lens version and revision that it answered.
