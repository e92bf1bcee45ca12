models:
  - name: stg_finding_matches
    description: One row each time that a finding and a prediction were matched or parted.
