models:
  - name: banned_words
    description: What a colleague's result may not say. Terms of scope `reviews`, lenses' ids, names and wording, and grades.
