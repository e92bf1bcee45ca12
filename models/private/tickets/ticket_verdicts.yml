models:
  - name: ticket_verdicts
    description: >
      One row for each lens of a ticket's snapshot, with its final vote and the first vote that agrees.
      Every row has the ticket's action, which is null while no lens is settled.
    config:
      meta:
        takes: of_ticket integer
        returns: >-
          lens_id text, version integer, name text, question text, guidance text, scale text, rule text,
          turn bigint, answer text, yes_votes bigint, no_votes bigint, is_settled boolean,
          is_settled_miss boolean, reason text, scene integer, quotation text, action text
