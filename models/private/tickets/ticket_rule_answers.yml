models:
  - name: ticket_rule_answers
    description: One row for each lens of a ticket's snapshot that a rule judges.
    config:
      meta:
        takes: of_ticket integer
        returns: lens_id text, answer text, speaker text, value numeric
