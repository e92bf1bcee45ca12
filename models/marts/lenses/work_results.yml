models:
  - name: work_results
    description: One row a work, scored by the current version of its rubric.
    columns:
      - name: work_id
        description: The work.
        data_tests: [unique]
      - name: rubric_id
        description: Its rubric.
      - name: misses
        description: >-
          The rubric's lenses whose final answer is not the good one. Null with no rubric. Lower is
          better.
      - name: unjudged
        description: The rubric's lenses with no final answer. Null with no rubric.
      - name: result
        description: >-
          fail if misses > max_misses; pass if misses + unjudged <= max_misses; else, or with no
          rubric, not_tested.
      - name: is_threshold_pass
        description: Whether it passes with misses = max_misses.
      - name: passes_only_old_rubric
        description: >-
          Whether it does not pass, though its verdicts pass an earlier version of the rubric.
      - name: max_misses
        description: The most misses that still pass.
      - name: is_control
        description: Whether it is a deliberately damaged copy.
      - name: rests_on_unsettled
        description: >-
          Whether one of the rubric's verdicts is tied or lacks votes. Null unless it passes.
      - name: rests_on_outdated
        description: >-
          Whether one of the rubric's lenses awaits re-judging. Null unless it passes, or would by
          those earlier answers.
