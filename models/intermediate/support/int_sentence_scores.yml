models:
  - name: int_sentence_scores
    description: One row a sentence that a tier has looked at, with the score that counts and what follows from it.
