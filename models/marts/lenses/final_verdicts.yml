models:
  - name: final_verdicts
    description: One row a work and lens with a verdict on the current lens version and revision.
    columns:
      - name: work_id
        description: The work.
      - name: lens_id
        description: The lens.
      - name: answer
        description: The ranking side's majority, yes or no. Null for a tie, or if all abstained.
      - name: judge_kind
        description: >-
          The ranking side: the first of human, rule and agent that said yes or no.
      - name: yes_votes
        description: That side's yes votes.
      - name: no_votes
        description: That side's no votes.
      - name: is_split
        description: Whether that side said both.
      - name: is_settled
        description: >-
          Whether there is an answer, and for agents at least settling_votes yes/no votes.

unit_tests:
  - name: the_ranking_side_decides
    model: final_verdicts
    given:
      - input: ref('int_current_votes')
        format: sql
        rows: |
          select work_id, 'l' as lens_id, judge_kind, unnest(answers) as answer
          from (values
            ('overruled', 'agent', array['yes', 'yes', 'yes']), ('overruled', 'human', array['no']),
            ('tied', 'human', array['yes', 'no']), ('tied', 'rule', array['yes']),
            ('short', 'agent', array['yes', 'yes', 'abstain']), ('short', 'human', array['abstain'])
          ) as sides (work_id, judge_kind, answers)
      - input: ref('thresholds')
        rows:
          - {name: settling_votes, value: 3}
    expect:
      rows:
        - {work_id: overruled, answer: "no", judge_kind: human, is_settled: true}
        - {work_id: tied, answer: null, judge_kind: human, is_settled: false}
        - {work_id: short, answer: "yes", judge_kind: agent, is_settled: false}
