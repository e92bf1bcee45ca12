models:
  - name: figure_status
    description: One row a figure that is not retired.
    data_tests:
      - one_row_for:
          arguments: {columns: [figure_id]}
    columns:
      - name: figure_id
        description: The figure.
      - name: values
        description: The distinct values of its mentions, ascending.
        quote: true
      - name: measured
        description: The latest measurement, a human's before any other; null with none.
      - name: status
        description: >-
          not_verified with no measurement; else mismatch if a mention differs; else verified.
      - name: has_conflict
        description: >-
          max(value - tolerance) > min(value + tolerance) over its mentions: documents disagree.
          False is good.
      - name: places_to_fix
        description: Each mention that differs, as its marker and the number as written.
      - name: mentions
        description: How many mentions it has.
      - name: phrase
        description: The words that find it.
      - name: unit
        description: Its unit, if it has one.
      - name: method
        description: How it was measured.
      - name: measured_by
        description: Who measured it.
      - name: measured_at
        description: When.
      - name: later_value
        description: A newer, different measurement that a human's outranks; else null.
