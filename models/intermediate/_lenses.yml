models:
  - name: int_works
    description: >-
      One row a work as it now stands. A control with no rubric has its original's.
  - name: int_shared_texts
    description: Each two works, both ways round, of which one has had most of the other's text.
  - name: int_families
    description: One row a work. Works that a series or shared text links are one family, and count once.
  - name: int_earlier_words
    description: >-
      Each human's latest yes or no on a work and lens, where it answered an earlier wording, revision
      or copy. It stands while the scenes that it names, or else the whole text, are unchanged.
  - name: int_lapsed_verdicts
    description: One row a work and lens, with the majority of the latest such words that no longer stand.
  - name: int_meetings
    description: One row a meeting, with its first and its present time.
  - name: int_predictions
    description: One row a prediction, with whether it is sealed and was not taken back.
  - name: int_matches
    description: One row a finding and a prediction that now match.
  - name: int_lenses
    description: One row a lens, in its current version.
  - name: int_votes
    description: One row a verdict that counts for the lens version and revision that it answered.
  - name: int_current_votes
    description: One row such a verdict about the current lens version and revision, or a human's that stands.
  - name: int_rated_items
    description: One row a work, lens and kind of judge; the counts are null under two ratings.
  - name: int_rubric_scores
    description: One row a work and a version of its rubric, scored by the current verdicts.
  - name: int_lens_steps
    description: One row each time that a lens came into use (+1) or left it (-1).
