models:
  - name: final_support
    description: One row a sentence and a question that it was judged on, with the final answer.
    data_tests:
      - one_row_for:
          arguments: {columns: [run_id, claim_id, question]}
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: question
        description: supported or needs_citation.
      - name: answer
        description: The majority of the ranking side, yes or no; null for a tie.
      - name: judge_kind
        description: "The ranking side: the first of human, rule and agent that voted."
      - name: yes_votes
        description: That side's yes votes.
      - name: no_votes
        description: That side's no votes.
      - name: is_split
        description: Whether that side gave both answers.
      - name: is_settled
        description: No tie, and for agents at least settling_votes votes.
      - name: reasons
        description: "The votes for the final answer, each as \"judge: reason\"."
