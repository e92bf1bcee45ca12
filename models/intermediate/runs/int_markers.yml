models:
  - name: int_markers
    description: One row a citation or loose marker; fault says why the latter is no evidence.
