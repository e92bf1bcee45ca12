models:
  - name: human_agreement
    description: One row a pair of humans who judged the same sentences, or the same works by a lens.
    data_tests:
      - one_row_for:
          arguments: {columns: [subject, judge_a, judge_b]}
    columns:
      - name: subject
        description: sentences or lenses.
      - name: judge_a
        description: One human.
      - name: judge_b
        description: The other.
      - name: items
        description: What both have judged, by each one's latest verdict that is not retracted.
      - name: agreed
        description: Those on which they gave the same answer.
      - name: agreement
        description: agreed / items. Higher is better.
      - name: kappa
        description: Cohen's kappa. Null if both only ever gave one and the same answer. Higher is better.
