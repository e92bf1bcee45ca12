models:
  - name: sampled_sentences
    description: One row a sentence of a cohort's random sample. It shows no score, so that a person can judge blind.
    data_tests:
      - one_row_for:
          arguments: {columns: [run_id, claim_id]}
    columns:
      - name: cohort
        description: The cohort; null for the runs that name none.
      - name: place
        description: Its place in the cohort's random order, from 1.
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: text
        description: Its words.
      - name: state
        description: >-
          waiting; supported or unsupported, by the humans' final answer; exempt if they say that it
          needs no citation; skipped, also if they tie or its run is forgotten; or fitted, if an
          adopted fit used its verdict.
      - name: is_counted
        description: Whether it is supported or unsupported, and no sentence before it is waiting.
