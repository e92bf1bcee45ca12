models:
  - name: final_verdicts
    description: One row a work and lens with a verdict on the current lens version and revision, or a human's earlier one that stands.
    columns:
      - name: work_id
        description: The work.
      - name: lens_id
        description: The lens.
      - name: answer
        description: The ranking side's majority, yes or no. Null for a tie, if all abstained, or while it awaits a human.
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
      - name: is_miss
        description: Whether there is an answer, and it is not the lens's good_answer. False is good.
      - name: awaits
        description: The humans whose verdict on an earlier text or wording this side does not uphold; else null.
      - name: earlier_answer
        description: What those said; null for a tie.
      - name: proposed_answer
        description: The ranking side's majority meanwhile.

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
            ('held', 'agent', array['yes', 'yes', 'yes']),
            ('tied', 'human', array['yes', 'no']), ('tied', 'rule', array['yes']),
            ('short', 'agent', array['yes', 'yes', 'abstain']), ('short', 'human', array['abstain'])
          ) as sides (work_id, judge_kind, answers)
      - input: ref('int_lapsed_verdicts')
        format: sql
        rows: select 'held' as work_id, 'l' as lens_id, array['human:a'] as judges, 'no' as answer
      - input: ref('int_lenses')
        format: sql
        rows: select 'l' as lens_id, 'yes' as good_answer
      - input: ref('thresholds')
        rows:
          - {name: settling_votes, value: 3}
    expect:
      rows:
        - {work_id: overruled, answer: "no", judge_kind: human, is_settled: true}
        - {work_id: held, answer: null, judge_kind: agent, is_settled: false}
        - {work_id: tied, answer: null, judge_kind: human, is_settled: false}
        - {work_id: short, answer: "yes", judge_kind: agent, is_settled: false}
