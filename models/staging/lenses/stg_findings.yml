models:
  - name: stg_findings
    description: One row a finding of a meeting.
