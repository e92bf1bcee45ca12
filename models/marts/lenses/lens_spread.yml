models:
  - name: lens_spread
    description: >-
      One row a lens with verdicts: whether it tells works apart.
    columns:
      - name: lens_id
        description: The lens.
      - name: works
        description: Works with a final answer.
      - name: yes_works
        description: Those with a yes.
      - name: is_blunt
        description: Whether all have the same answer. Null with fewer works than blunt_works.
