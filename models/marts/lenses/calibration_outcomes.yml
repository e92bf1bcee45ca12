models:
  - name: calibration_outcomes
    description: One row a prediction, or a finding that matches none.
    columns:
      - name: meeting_id
        description: The meeting.
      - name: prediction_id
        description: The prediction; null for a missed finding.
      - name: finding_id
        description: The finding about the same spot; of several, the first at the predicted scale.
      - name: kind
        description: flaw, praise or withheld.
      - name: scale
        description: The prediction's, or the missed finding's.
      - name: outcome
        description: >-
          pending until the meeting has findings. Then, with and without a finding: a flaw is hit
          (wrong_scale at the other scale) or unraised; praise is overturned_praise or praise_stood;
          withheld is wrongly_withheld or rightly_withheld. A finding alone is missed.
      - name: sealed
        description: >-
          Whether it was stored before the meeting was held and before its first finding. Null for a
          missed finding.
      - name: work_id
        description: The meeting's work.
      - name: lens_id
        description: The lens that it was made with.
      - name: lens_version
        description: That lens's version at the time.
      - name: predicted_by
        description: The actor.
      - name: text
        description: What was predicted, or missed.
