models:
  - name: rubric_results
    description: >-
      One row a rubric, and one for all together if there are several: whether it tells works apart.
    columns:
      - name: rubric_id
        description: The rubric; null for all together.
      - name: works
        description: Works that pass or fail, controls aside.
      - name: passed
        description: Those that pass.
      - name: is_blunt
        description: Whether all pass. Null with fewer works than blunt_works.
