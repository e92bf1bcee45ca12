models:
  - name: cards
    description: One row a card as it now reads, closed ones too.
    data_tests:
      - one_row_for:
          arguments: {columns: [pattern_key]}
    columns:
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
      - name: impact_scope
        description: What it touches.
      - name: verify_method
        description: How to tell that it worked.
      - name: rollback_method
        description: How to undo it.
      - name: quotes
        description: The quotes of the latest filing that had any.
      - name: patch_sha256
        description: The SHA-256 of the patch, which decisions refer to.
      - name: filed_at
        description: When it was first filed.
      - name: last_seen_at
        description: When it last gained a run.
      - name: decided_by
        description: Who made the latest decision; null with none.
      - name: decided_at
        description: When.
      - name: is_open
        description: Whether its status is neither applied nor rejected.
      - name: is_overdue
        description: >-
          Whether it has been open with no further decision for more than card_wait_days. False is
          good.
