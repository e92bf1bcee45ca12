models:
  - name: stg_steps
    description: One row a step of evidence, in plain types. source is the name at that time.
