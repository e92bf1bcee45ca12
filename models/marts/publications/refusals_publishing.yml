models:
  - name: refusals_publishing
    description: One row a reason why a draft could not be published now.
    columns:
      - name: publication_id
        description: The publication.
      - name: rule
        description: The rule; seed ledger_rules has its meaning and cure.
      - name: detail
        description: What is wrong, in words.
      - name: position
        description: The cell's place on the page.
      - name: edition_id
        description: The edition's id in table edition.
