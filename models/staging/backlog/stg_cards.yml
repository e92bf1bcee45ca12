models:
  - name: stg_cards
    description: One row a card, as it was first filed.
