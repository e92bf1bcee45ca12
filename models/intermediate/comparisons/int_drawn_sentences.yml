models:
  - name: int_drawn_sentences
    description: One row a sentence of a cohort's latest draw, with what humans made of it.
