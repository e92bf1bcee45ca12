models:
  - name: int_support_votes
    description: One row a vote that counts, on one of a sentence's two questions.
  - name: int_support_finals
    description: One row a sentence and a question that was voted on, with the final answer.
  - name: int_judged_sentences
    description: >-
      One row a sentence that has a verdict or a hold on its figures, with what follows from them as
      marks (macros/marks.sql).
  - name: int_reads
    description: One row a slide or passage that a run read, logged or assumed, and that has text.
  - name: int_cited_texts
    description: One row a sentence and a slide or passage that it cites, with the pinned text.
  - name: int_support_cases
    description: >-
      One row a sentence, as a judge gets it: without markers, with the texts that it cites or else
      those that its run read. texts is null where there is nothing to judge by.
