models:
  - name: standing_flags
    description: One row a flag that is in force.
