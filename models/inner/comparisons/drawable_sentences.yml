models:
  - name: drawable_sentences
    description: The sentences that can be drawn, with the judge's score or a stand-in for it.
