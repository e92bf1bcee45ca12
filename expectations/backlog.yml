name: backlog
meta:
  view: cards
expectations:
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_overdue, value_set: [false]}
    meta:
      criterion: card_overdue
      formula: open cards with no decision for more than card_wait_days = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: status, value_set: [approval_outdated]}
    meta:
      criterion: approval_outdated
      formula: approved cards whose patch has changed since = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: status, value_set: [came_back]}
    meta:
      criterion: card_came_back
      formula: applied cards that have gained a run since = 0
  - type: expect_column_values_to_be_in_set
    kwargs: {column: source_exists, value_set: [true]}
    meta:
      criterion: pointer_dangling
      formula: pointers whose source is deleted or superseded = 0
      view: memory
