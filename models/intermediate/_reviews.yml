models:
  - name: int_asked_lenses
    description: The lenses that a review asks, in their `turn`. Those in use, and those that await adoption.
  - name: int_drafts
    description: >
      Each work's current manuscript, with the previous draft of its series: the latest one of the same
      episodes, or else the latest one.
  - name: int_rule_answers
    description: What each lens that a rule judges says of each current manuscript.
  - name: int_inside_words
    description: What a colleague's result may not say. Terms of scope `reviews`, lenses' ids, names and wording, and grades.
