models:
  - name: meeting_diagnoses
    description: One row a meeting and a present diagnosis of its work that could be its prediction. Humans' are left out.
    columns:
      - name: meeting_id
        description: The meeting.
      - name: diagnosis_id
        description: The diagnosis.
      - name: label
        description: D1, D2 and so on, as on the worksheet.
      - name: kind
        description: flaw, praise or withheld.
      - name: scale
        description: scene or episode.
      - name: text
        description: Where, and what.
      - name: lens_id
        description: The lens that was missed; null for a note.
      - name: by
        description: The analyst or judge.
      - name: prediction_id
        description: The prediction that was made of it, if any.
      - name: is_chosen
        description: Whether there is one, and it was not taken back.
