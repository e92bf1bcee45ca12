models:
  - name: lens_promotion
    description: >-
      One row a lens: how far it has been found, and its conditions for adoption.
    columns:
      - name: lens_id
        description: The lens.
        data_tests: [unique]
      - name: works_found
        description: >-
          Distinct works with a settled yes. A series counts once, as do works that share
          most of their text; controls and derived works never.
      - name: works_unsettled
        description: Further such works whose yes still lacks votes.
      - name: status
        description: confirmed if works_found >= promotion_works, else hypothesis.
      - name: found_elsewhere
        description: >-
          The first condition: a work counted in works_found is outside the series of missed_in. Null
          with no missed_in.
      - name: prediction_hit
        description: >-
          The second condition: a sealed prediction made with this version hit. Null with no missed_in.
      - name: missed_in
        description: The work whose miss prompted it.
      - name: is_in_use
        description: Whether it is in use.
      - name: first_hit_on
        description: The day of the first meeting at which a prediction with this version hit.
