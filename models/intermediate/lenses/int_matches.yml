models:
  - name: int_matches
    description: One row a finding and a prediction that now match.
