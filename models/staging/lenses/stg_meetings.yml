models:
  - name: stg_meetings
    description: One row a meeting, at the time that it was first given.
