models:
  - name: calibration_outcomes
    description: One row a prediction that was not taken back, or a finding that matches none.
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
          Whether it was stored before the meeting was held, both by its time then and by its time now, and
          before its first finding. Null for a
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
      - name: label
        description: P1 or F1 and so on, as on the worksheet.
      - name: finding_ids
        description: All the findings about the same spot.
