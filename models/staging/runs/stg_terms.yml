models:
  - name: stg_terms
    description: One row a version of a ban, in force from from_seq until until_seq, as patterns.
