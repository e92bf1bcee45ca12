models:
  - name: int_fixes
    description: One row a fix, whether it came with its mistake or later.
