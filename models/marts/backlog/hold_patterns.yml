models:
  - name: hold_patterns
    description: One row a cause and source for which current runs are held or waived.
    data_tests:
      - one_row_for:
          arguments: {columns: [pattern_key]}
    columns:
      - name: pattern_key
        description: >-
          cause:source, or the cause alone: the key for a card about it.
      - name: cause
        description: The problem's code.
      - name: source
        description: >-
          The source whose citations have that problem; null where the problem is the sentence's
          own.
      - name: runs
        description: How many runs have it. Lower is better.
      - name: has_card
        description: Whether a card has this pattern_key.
      - name: card_id
        description: That card.
      - name: source_runs
        description: The newest twenty of those runs.
      - name: last_at
        description: When the newest was created.
