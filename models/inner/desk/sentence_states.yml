models:
  - name: sentence_states
    description: >-
      One row a sentence, with its problems as a list with commas, and whether a human's word would settle them. It
      leaves out the warnings of view sentences, which are slow to work out.
