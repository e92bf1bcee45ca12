models:
  - name: differing_questions
    description: >-
      One row an ordered pair of cohorts and a question that they share, where just one of the two
      first attempts is verified on its merit. Filter on both cohorts.
    columns:
      - name: cohort_a
        description: The cohort to compare with.
      - name: cohort_b
        description: The cohort that the outcome speaks of.
      - name: question
        description: The question.
      - name: key
        description: Its key, if either run has one.
      - name: run_id_a
        description: The first attempt in cohort_a.
      - name: run_id_b
        description: The first attempt in cohort_b.
      - name: outcome
        description: better if cohort_b's is the verified one, and otherwise worse.
      - name: is_verified_a
        description: Whether run_id_a is verified on its merit.
      - name: is_declined_a
        description: Whether it only declines.
      - name: first_rs_a
        description: Its supported_on_merit / statements. Null with no statement. Higher is better.
      - name: attempts_a
        description: The attempts at this question in cohort_a.
      - name: is_verified_b
        description: Whether run_id_b is verified on its merit.
      - name: is_declined_b
        description: Whether it only declines.
      - name: first_rs_b
        description: Its supported_on_merit / statements. Null with no statement. Higher is better.
      - name: attempts_b
        description: The attempts at this question in cohort_b.
