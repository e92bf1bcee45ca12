models:
  - name: refusals_pointers
    description: One row a pointer that is longer than pointer_chars.
    columns:
      - name: slot
        description: Its slot.
      - name: rule
        description: The rule; seed ledger_rules has its meaning and cure.
      - name: detail
        description: What is wrong, in words.
      - name: seq
        description: The pointer's place in the ledger's order.
