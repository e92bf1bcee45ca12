models:
  - name: meeting_findings
    description: One row a finding, with the predictions that it now matches.
    columns:
      - name: meeting_id
        description: The meeting.
      - name: finding_id
        description: The finding.
      - name: label
        description: F1, F2 and so on, as on the worksheet.
      - name: work_id
        description: The meeting's work.
      - name: scale
        description: scene or episode.
      - name: text
        description: What was found.
      - name: prediction_ids
        description: The predictions about the same spot.
      - name: is_foreseen
        description: Whether one of them is sealed, and a flaw at the same scale.
      - name: by
        description: The human who recorded it.
