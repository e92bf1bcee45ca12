models:
  - name: int_sentences
    description: >-
      One row a sentence, with all that is wrong with it. problems and supporting_slides are lists
      with commas, so that a run's can be joined into one.
