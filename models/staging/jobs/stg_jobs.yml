models:
  - name: stg_jobs
    description: >-
      One row a job, without its payload and result. Where is_private, no model that a role may read passes on its
      words.
