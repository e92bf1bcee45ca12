models:
  - name: stg_sample_skips
    description: One row a drawn sentence that a human skipped.
