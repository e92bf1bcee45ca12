models:
  - name: int_rubric_scores
    description: One row a work and a version of its rubric, scored by the current verdicts.
