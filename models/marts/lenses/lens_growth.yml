models:
  - name: lens_growth
    description: >-
      One row each time that a lens came into use or left it, with the log entry behind it.
    columns:
      - name: day
        description: The date.
      - name: lenses_in_use
        description: How many were in use after this step.
      - name: lens_id
        description: The lens.
      - name: change
        description: 1 or -1.
      - name: calibration_id
        description: The entry of calibration_log; null for a lens that has none.
      - name: blind_spot
        description: That entry's blind spot.
      - name: reason
        description: Its reason.
      - name: decided_by
        description: The human who decided.
