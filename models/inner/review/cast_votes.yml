models:
  - name: cast_votes
    description: >-
      One row a vote on any revision and lens version, so that a review that is taken up again casts none twice.
