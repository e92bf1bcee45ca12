models:
  - name: stg_sentence_scores
    description: One row a score of a sentence by a tier, whether or not it counts.
