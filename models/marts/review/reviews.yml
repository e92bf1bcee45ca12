models:
  - name: reviews
    description: One row for each work whose manuscript review has stored, with how far its judging has come.
    columns:
      - name: work_id
        description: The work.
      - name: title
        description: Its title.
      - name: series
        description: Its series.
      - name: author
        description: The actor who wrote it.
      - name: scenes
        description: Its scenes or passages.
      - name: notes
        description: Analysts' notes on this revision.
      - name: lenses
        description: Lenses in use or awaiting adoption.
      - name: settled_lenses
        description: Those with a settled verdict.
      - name: splits
        description: Those with both yes and no votes.
      - name: misses
        description: Those whose final verdict is a miss, settled or not. Fewer is better.
      - name: is_settled
        description: settled_lenses = lenses; null with no lens.
      - name: rubric_id
        description: Its rubric.
      - name: result
        description: As in work_results.
      - name: control_of
        description: The work that it is a damaged copy of.
      - name: is_caught
        description: For a control, false if it passes its rubric, true if it fails one that its original passes, and else whether it has more misses than its original. Null while unsettled lenses could change that, and for the shuffled copy of an earlier draft.
