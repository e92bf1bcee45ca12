models:
  - name: int_current_votes
    description: One row such a verdict about the current lens version and revision, or a human's that stands.
