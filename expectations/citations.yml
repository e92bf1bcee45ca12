name: citations
meta:
  view: run_problems
  over: run_metrics
expectations:
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [no_sentences]}
    meta:
      criterion: no_sentences
      formula: current runs with no sentence = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [uncited]}
    meta:
      criterion: uncited
      formula: current runs with a sentence that has no marker = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unknown_source]}
    meta:
      criterion: unknown_source
      formula: current runs with a marker to an unknown source = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unknown_slide]}
    meta:
      criterion: unknown_slide
      formula: current runs with a marker to a slide that does not exist = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [not_read]}
    meta:
      criterion: not_read
      formula: current runs that cite a slide they did not read = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [conflicted]}
    meta:
      criterion: conflicted
      formula: current runs that cite evidence flagged as conflicted = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [stale]}
    meta:
      criterion: stale
      formula: current runs with a stale citation = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [mixed_lineage]}
    meta:
      criterion: mixed_lineage
      formula: current runs with a sentence that cites two lineages = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [forbidden_term]}
    meta:
      criterion: forbidden_term
      formula: current runs with a banned phrase = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unsupported]}
    meta:
      criterion: unsupported
      formula: current runs with a sentence judged unsupported = 0
      judges_first: [answer, cell, summary]
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unrelated]}
    meta:
      criterion: unrelated
      formula: current runs with a sentence whose slides are about something else = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [changed_figure]}
    meta:
      criterion: changed_figure
      formula: current runs with a figure that its slide gives otherwise = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [rejected_before]}
    meta:
      criterion: rejected_before
      formula: current runs that reword a sentence which a human rejected = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unmatched_number]}
    meta:
      criterion: unmatched_number
      formula: current runs that strict figures hold for a number = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [unmatched_quotation]}
    meta:
      criterion: unmatched_quotation
      formula: current runs that strict figures hold for a quotation = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [forgotten]}
    meta:
      criterion: forgotten
      formula: current runs whose text is erased = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [incomplete]}
    meta:
      criterion: incomplete
      formula: current runs whose reply was cut off, filtered or refused = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [omitted_statement]}
    meta:
      criterion: omitted_statement
      formula: current runs whose sentences leave out a statement = 0
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: problem, value_set: [source_changed]}
    meta:
      criterion: source_changed
      formula: current runs that cite a source whose change is not stored yet = 0
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: own_text
      formula: current runs that rest on text from their own agent role = 0
      severity: warning
      view: run_caveats
      where: caveat = 'own_text'
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: reads_unknown
      formula: current answers that give neither read nor retrieved = 0
      severity: warning
      view: run_caveats
      where: caveat = 'reads_unknown'
