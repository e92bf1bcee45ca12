models:
  - name: int_meetings
    description: One row a meeting, with its first and its present time.
