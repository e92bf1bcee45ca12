models:
  - name: stg_verdict_matches
    description: One row a sentence and a judged one that is the same or like it. A lookup.
