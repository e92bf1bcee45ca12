models:
  - name: int_works
    description: >-
      One row a work as it now stands. A control with no rubric has its original's.
