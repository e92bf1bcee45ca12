models:
  - name: sentence_votes
    description: One row a vote that counts, on one of a sentence's two questions.
