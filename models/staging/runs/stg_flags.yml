models:
  - name: stg_flags
    description: One row each time that a cited slide was flagged, or its flag lifted.
