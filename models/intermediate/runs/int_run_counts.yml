models:
  - name: int_run_counts
    description: >-
      One row a run, with its counts and the problems of all its sentences. Triggers keep a copy of
      each row in table run_count, and the models above this one read that.
