models:
  - name: ticket_credits
    description: An account's credits a day, and how many are left today in the service's time zone.
    config:
      meta:
        takes: of_account integer
        returns: credits integer, credits_left integer
