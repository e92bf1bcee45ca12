models:
  - name: stg_fixes
    description: One row a fix that was recorded apart from its mistake.
