models:
  - name: int_question_pairs
    description: >-
      One row an ordered pair of cohorts and a question of either, with each side's first attempt.
      If enough questions are shared, only those are compared.
