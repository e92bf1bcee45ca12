models:
  - name: forbidden_terms
    description: One row a sentence and a banned phrase that it holds.
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: term
        description: The phrase.
