models:
  - name: int_works
    description: >-
      One row a work as it now stands. Works of one family count once; a control with no rubric has
      its original's.
  - name: int_lenses
    description: One row a lens, in its current version.
  - name: int_votes
    description: One row a verdict that counts for the lens version and revision that it answered.
  - name: int_current_votes
    description: One row such a verdict about the current lens version and revision.
  - name: int_rated_items
    description: One row a work, lens and kind of judge; the counts are null under two ratings.
  - name: int_rubric_scores
    description: One row a work and a version of its rubric, scored by the current verdicts.
  - name: int_lens_steps
    description: One row each time that a lens came into use (+1) or left it (-1).
