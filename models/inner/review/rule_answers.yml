models:
  - name: rule_answers
    description: What each lens that a rule judges says of each current manuscript.
