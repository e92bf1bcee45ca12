models:
  - name: stg_runs
    description: One row a run, in plain types. attempted_at orders the attempts under one key.
  - name: stg_claims
    description: One row a sentence, in plain types.
  - name: stg_steps
    description: One row a step of evidence, in plain types. source is the name at that time.
  - name: stg_texts
    description: One row a stored text. Every other model takes the words of a slide or passage from here.
  - name: stg_slides
    description: One row a slide of any revision, with its text.
  - name: stg_sources
    description: One row a source as it now stands, deleted and superseded ones too.
  - name: stg_terms
    description: One row a version of a ban, in force from from_seq until until_seq, as patterns.
