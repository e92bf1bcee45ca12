models:
  - name: mistake_patterns
    description: One row a pattern of mistakes.
    data_tests:
      - one_row_for:
          arguments: {columns: [pattern]}
    columns:
      - name: pattern
        description: Its name.
      - name: mistakes
        description: How many were recorded. Lower is better.
      - name: came_back
        description: after_fix > 0. False is good.
      - name: after_fix
        description: >-
          Mistakes that happened on a later day than the pattern's first fix. Lower is better.
      - name: first_on
        description: When the first happened.
      - name: last_on
        description: When the latest happened.
      - name: what
        description: What happened the latest time.
      - name: fix_layer
        description: The layer of the latest fix, or memory; null with no fix.
      - name: fix_where
        description: The place of the latest fix; null with no fix.
      - name: came_back_lately
        description: Whether one came back within the last mistake_recent_days.
      - name: fixed_on
        description: The day of the latest fix; null with no fix.
      - name: awaits_fix
        description: Whether no fix is as recent as the latest mistake. False is good.
