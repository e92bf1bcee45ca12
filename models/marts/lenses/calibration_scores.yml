models:
  - name: calibration_scores
    description: >-
      One row a scale: how well sealed predictions of flaws foresaw the meetings.
    columns:
      - name: scale
        description: scene or episode.
      - name: sealed_predictions
        description: Sealed predictions of a flaw at this scale, for meetings that have findings.
      - name: hits
        description: Those that hit.
      - name: precision
        description: hits / sealed_predictions. Null with none. Higher is better.
      - name: recall
        description: >-
          Findings that a sealed prediction hit / findings. Null with none. Higher is better.
      - name: findings
        description: Findings at this scale, but for meetings all of whose predictions are unsealed.
