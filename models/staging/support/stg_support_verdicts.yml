models:
  - name: stg_support_verdicts
    description: One row a verdict on a sentence, or its retraction.
