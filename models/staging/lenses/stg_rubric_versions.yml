models:
  - name: stg_rubric_versions
    description: One row a version of a rubric.
