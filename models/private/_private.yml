models:
  - name: ticket_credits
    description: An account's credits a day, and how many are left today in the service's time zone.
    config:
      meta:
        takes: of_account integer
        returns: credits integer, credits_left integer

  - name: ticket_rule_answers
    description: One row for each lens of a ticket's snapshot that a rule judges.
    config:
      meta:
        takes: of_ticket integer
        returns: lens_id text, answer text, speaker text, value numeric

  - name: ticket_verdicts
    description: >
      One row for each lens of a ticket's snapshot, with its final vote and the first vote that agrees.
      Every row has the ticket's action, which is null while no lens is settled.
    config:
      meta:
        takes: of_ticket integer
        returns: >-
          lens_id text, version integer, name text, question text, guidance text, scale text, rule text,
          turn bigint, answer text, yes_votes bigint, no_votes bigint, is_settled boolean, is_miss boolean,
          reason text, scene integer, quotation text, action text
