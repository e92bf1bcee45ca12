models:
  - name: stg_claims
    description: One row a sentence, in plain types.
