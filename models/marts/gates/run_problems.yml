models:
  - name: run_problems
    description: One row a current run that is held or waived, and one of its problems.
    columns:
      - name: run_id
        description: The run.
      - name: problem
        description: The problem's code; seed codes has its meaning and cure.
      - name: verdict
        description: held or waived.
      - name: key
        description: What the run is an attempt at.
      - name: cohort
        description: Its cohort.
      - name: created_at
        description: When it was written.
