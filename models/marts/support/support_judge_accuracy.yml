models:
  - name: support_judge_accuracy
    description: >-
      One row a judge of support that is no human: its votes on whether a sentence is supported,
      against the humans' final answers.
    columns:
      - name: judge
        description: The judge.
        data_tests: [unique]
      - name: items
        description: Its votes on which the humans have a final answer.
      - name: accuracy
        description: Votes that agree / items. Null with no item. Higher is better.
      - name: cohen_kappa
        description: >-
          (accuracy - chance) / (1 - chance), where chance is the agreement that both sides' yes
          rates would give. Null with no item, or if both gave one and the same answer only. Higher
          is better.
      - name: yes_rate
        description: Its yes votes / items. Null with no item. Nearer human_yes_rate is better.
      - name: human_yes_rate
        description: >-
          Items that the humans found supported / items, which is the accuracy of always saying yes.
          Null with no item.
      - name: precision
        description: >-
          Items that both found unsupported / those that the judge did. Null if it found none.
          Higher is better.
      - name: recall
        description: >-
          Items that both found unsupported / those that the humans did. Null if they found none.
          Higher is better.
      - name: is_weak
        description: Whether cohen_kappa < judge_kappa_floor. Null where that is.
