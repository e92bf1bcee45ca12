models:
  - name: stg_meeting_moves
    description: One row each time that a meeting was moved.
