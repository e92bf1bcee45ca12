models:
  - name: stg_diagnoses
    description: One row a note of an analysis on a scene.
