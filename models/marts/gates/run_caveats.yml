models:
  - name: run_caveats
    description: One row a current run and a reason to trust its verdict less. A caveat holds nothing.
    columns:
      - name: run_id
        description: The run.
      - name: caveat
        description: own_text or reads_unknown. Table codes explains both.
      - name: cohort
        description: The run's cohort.
      - name: created_at
        description: When the run was written.
