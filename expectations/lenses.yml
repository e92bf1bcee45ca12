# A null in a judged column means that the row was not measured.
name: lenses
expectations:
  - type: expect_column_values_to_not_be_in_set
    kwargs: {column: result, value_set: [pass]}
    meta:
      criterion: control_passes
      formula: controls that pass their rubric = 0
      view: work_results
      where: is_control and result <> 'not_tested'
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_blunt, value_set: [false]}
    meta:
      criterion: blunt_lens
      formula: lenses with one answer for all of blunt_works or more works = 0
      view: lens_spread
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_blunt, value_set: [false]}
    meta:
      criterion: blunt_rubric
      formula: rubrics passed by every one of blunt_works or more works = 0
      view: rubric_results
  - type: expect_column_values_to_be_in_set
    kwargs: {column: is_weak, value_set: [false]}
    meta:
      criterion: weak_judge
      formula: agents whose kappa with the humans is under judge_kappa_floor = 0
      view: judge_accuracy
  - type: expect_column_values_to_be_in_set
    kwargs: {column: rests_on_unsettled, value_set: [false]}
    meta:
      criterion: unsettled_pass
      formula: passes with a verdict that is tied or lacks votes = 0
      view: work_results
  - type: expect_column_values_to_be_in_set
    kwargs: {column: rests_on_outdated, value_set: [false]}
    meta:
      criterion: outdated_pass
      formula: passes with a lens that awaits re-judging = 0
      view: work_results
