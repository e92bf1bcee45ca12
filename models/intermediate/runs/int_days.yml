models:
  - name: int_days
    description: One row a day on which a run was made, by the reader's time zone, with moments that enclose it.
