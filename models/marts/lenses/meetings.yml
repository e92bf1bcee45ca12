models:
  - name: meetings
    description: One row a meeting, at its present time.
    columns:
      - name: meeting_id
        description: The meeting.
      - name: work_id
        description: Its work.
      - name: held_at
        description: When it starts, after any move.
      - name: has_begun
        description: Whether that time has come, or it has a finding.
      - name: moved_from
        description: The time that it was first given; null if that still holds.
