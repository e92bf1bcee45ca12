models:
  - name: stg_card_refilings
    description: One row each time that a card was filed again, in the columns of stg_cards.
