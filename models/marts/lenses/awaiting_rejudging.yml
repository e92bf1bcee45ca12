models:
  - name: awaiting_rejudging
    description: >-
      One row a work and lens whose only yes/no verdicts answered an older lens version or revision,
      or where agents now answer otherwise than a human did then. A human's verdict that still stands
      is not listed. None is good.
    columns:
      - name: work_id
        description: The work.
      - name: lens_id
        description: The lens.
      - name: lens_changed
        description: Whether the lens has a newer version.
      - name: work_changed
        description: Whether the work's source has a newer revision.
      - name: earlier_answer
        description: The last final answer; null for a tie.
      - name: earlier_judge_kind
        description: Whose it was.
      - name: agents_rejudged
        description: Whether agents or rules have judged it since. Their answer is not final meanwhile.
