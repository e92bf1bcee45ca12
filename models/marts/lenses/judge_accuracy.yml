models:
  - name: judge_accuracy
    description: >-
      One row an agent that judged: its current answers against the humans' final verdicts.
    columns:
      - name: judge
        description: The agent.
        data_tests: [unique]
      - name: items
        description: Its yes/no votes on which the humans have a final answer.
      - name: accuracy
        description: Votes that agree / items. Null with no item. Higher is better.
      - name: cohen_kappa
        description: >-
          (accuracy - chance) / (1 - chance), where chance is the agreement that both sides' yes
          rates would give. Null with no item, or if both gave one and the same answer only. Higher
          is better.
      - name: yes_rate
        description: Its yes votes / items. Null with no item. Nearer the humans' is better.
      - name: abstentions
        description: Its abstentions.
      - name: is_weak
        description: Whether cohen_kappa < judge_kappa_floor. Null where that is.
