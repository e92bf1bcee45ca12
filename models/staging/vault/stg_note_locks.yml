models:
  - name: stg_note_locks
    description: One row each time that a note was locked or unlocked.
