models:
  - name: stg_runs
    description: One row a run, in plain types. attempted_at orders the attempts under one key.
  - name: stg_claims
    description: One row a sentence, in plain types.
  - name: stg_steps
    description: One row a step of evidence, in plain types. source is the name at that time.
  - name: stg_texts
    description: One row a stored text. The text is null where the session's role may not see it.
  - name: stg_slides
    description: >-
      One row a slide of any revision. text is as in stg_texts. stored_text is never hidden, so that counts are the same
      for every role; no model that a role may read passes it on.
  - name: stg_sources
    description: One row a source as it now stands, deleted and superseded ones too.
  - name: stg_terms
    description: One row a version of a ban, in force from from_seq until until_seq, as patterns.
  - name: stg_term_matches
    description: One row a banned term and a sentence that has it. claim_id is null where only the rest of the answer does.
