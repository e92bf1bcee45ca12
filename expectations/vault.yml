name: vault
meta:
  view: vault_findings
  where: written_by is not null
  over: {view: inbox_runs, where: state = 'applied'}
expectations:
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: code, value_set: [changed_original]}
    meta:
      criterion: changed_original
      formula: originals that an inbox run kept and that have changed or gone = 0
      over: {view: inbox_files, where: state = 'applied' and outcome = 'filed'}
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: code, value_set: [bad_front_matter, unreadable_note]}
    meta:
      criterion: bad_front_matter
      formula: notes of inbox runs whose front matter is unreadable or lacks a field = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: code, value_set: [missing_heading]}
    meta:
      criterion: missing_heading
      formula: required headings that notes of inbox runs lack = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: code, value_set: [broken_link]}
    meta:
      criterion: broken_link
      formula: links in notes of inbox runs that lead to no file = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: outcome, value_set: [fail]}
    meta:
      criterion: failed_inbox_run
      formula: standing inbox runs whose latest receipt failed = 0
      view: inbox_runs
      where: state = 'applied'
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: state, value_set: [interrupted]}
    meta:
      criterion: interrupted_action
      formula: actions that were begun and have not ended = 0
      view: vault_history
      where: null
      over: vault_history
