models:
  - name: int_earlier_words
    description: >-
      Each human's latest yes or no on a work and lens, where it answered an earlier wording, revision
      or copy. It stands while the scenes that it names, or else the whole text, are unchanged.
