models:
  - name: backlog
    description: One row an open card, ranked.
    data_tests:
      - one_row_for:
          arguments: {columns: [card_id]}
    columns:
      - name: rank
        description: >-
          From 1: most occurrences first, then the oldest.
      - name: card_id
        description: The card.
      - name: pattern_key
        description: What recurs.
      - name: title
        description: The problem in a line.
      - name: status
        description: >-
          proposed (no decision on the present patch), approved, approval_outdated (the patch
          changed since), rejected, deferred, applied, came_back (a new run since it was applied) or
          rolled_back.
      - name: occurrences
        description: Those of its first filing + the distinct runs that later filings added.
      - name: grade
        description: immediate, approval or forbidden.
      - name: action
        description: record, tidy, report or change.
      - name: touches_rules
        description: Whether it changes a rule, gate or threshold.
      - name: source_runs
        description: Its distinct runs, in the order in which they came.
      - name: proposed_patch
        description: The patch, as last filed.
      - name: is_overdue
        description: >-
          Whether it has been open with no further decision for more than card_wait_days. False is
          good.
