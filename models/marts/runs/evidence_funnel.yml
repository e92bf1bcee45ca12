models:
  - name: evidence_funnel
    description: >-
      One row a stage that slides pass on their way into current answers. Answers with no record of
      reads count in no stage.
    data_tests:
      - one_row_for:
          arguments: {columns: [stage]}
    columns:
      - name: position
        description: The stage's place, from 1.
      - name: stage
        description: candidate, read or supported.
      - name: slides
        description: >-
          Distinct slides at that stage, summed over the answers: candidates, reads or used_reads.
          Null with no answer.
      - name: share
        description: >-
          slides / the slides of the stage before. Null for the first, and after an empty stage. At
          supported it is eu, and higher means less was read in vain.
