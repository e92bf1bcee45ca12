models:
  - name: stg_card_decisions
    description: One row a decision on a card, with the hash of the patch that was decided on.
