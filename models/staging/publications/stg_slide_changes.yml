models:
  - name: stg_slide_changes
    description: The rows of int_slide_changes, as their lookup holds them.
