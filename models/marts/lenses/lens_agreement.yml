models:
  - name: lens_agreement
    description: One row a lens and kind of judge. A low kappa points to unclear wording.
    columns:
      - name: lens_id
        description: The lens.
      - name: judge_kind
        description: human, rule or agent (cron counts as an agent).
      - name: items
        description: Works with two or more yes/no ratings.
      - name: split_items
        description: Those with both answers. Lower is better.
      - name: fleiss_kappa
        description: >-
          1 - mean share of an item's pairs of ratings that disagree / 2pq, where p and q are the
          shares of yes and no among all ratings. Null with no item or one class only. Higher is
          better.
