models:
  - name: figure_warnings
    description: >-
      One row a number or quotation of a sentence that stands in none of the texts that it cites. It
      holds a run only after a check with strict figures.
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: warning
        description: unmatched_number or unmatched_quotation.
      - name: written
        description: The number or the quotation, as the sentence has it.
