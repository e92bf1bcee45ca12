name: publications
meta:
  view: edition_cells
expectations:
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: status, value_set: [stale_answer]}
    meta:
      criterion: stale_answer
      formula: cells of a standing edition or draft that cite a changed slide = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: status, value_set: [unverified]}
    meta:
      criterion: unverified
      judges_first: [cell]
      formula: cells of a standing edition or draft that are held for another reason = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: status, value_set: [question_due]}
    meta:
      criterion: question_due
      formula: cells of a standing edition or draft whose question is due for review = 0
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: overdue
      formula: standing editions and drafts with review_by before today = 0
      view: editions
      where: is_overdue
      over: {view: editions, where: is_live}
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: figure_conflict
      formula: figures for which documents give different values = 0
      view: figure_status
      where: has_conflict
      over: figure_mentions
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: figure_mismatch
      formula: mentions that differ from their figure's measured value = 0
      view: figure_mentions
      where: differs
      over: {view: figure_mentions, where: measured is not null}
