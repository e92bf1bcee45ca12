models:
  - name: standing_votes
    description: One row a verdict on a work and a lens that counts now.
