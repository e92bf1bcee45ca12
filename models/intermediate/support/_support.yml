models:
  - name: int_support_votes
    description: One row a vote that counts, on one of a sentence's two questions.
  - name: int_support_finals
    description: One row a sentence and a question that was voted on, with the final answer.
  - name: int_support_thresholds
    description: One row, with the local judge's thresholds. Those that a human adopted outrank the seed's.
  - name: int_sentence_scores
    description: One row a sentence that a tier has looked at, with the score that counts and what follows from it.
  - name: int_rewordings
    description: One row a sentence and one that it lightly rewords, which humans rejected.
  - name: int_judgements
    description: One row a sentence that has a score, a verdict or a hold on its figures, with the last word on it.
  - name: int_reads
    description: One row a slide or passage that a run read, logged or assumed, and that has text.
  - name: int_cited_texts
    description: One row a sentence and a slide or passage that it cites, with the pinned text.
  - name: int_support_cases
    description: >-
      One row a sentence, as a judge gets it: without markers, with the texts that it cites or else
      those that its run read. texts is null where there is nothing to judge by.
