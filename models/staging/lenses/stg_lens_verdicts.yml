models:
  - name: stg_lens_verdicts
    description: One row a verdict on a work and a lens, whether or not it still counts.
