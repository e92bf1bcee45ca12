models:
  - name: stg_drawn_sentences
    description: One row a sentence of a draw, at its place in the random order.
