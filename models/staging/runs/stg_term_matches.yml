models:
  - name: stg_term_matches
    description: One row a banned term and a sentence that has it. claim_id is null where only the rest of the answer does.
