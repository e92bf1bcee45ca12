models:
  - name: int_drafts
    description: >
      Each work's current manuscript, with the previous draft of its series: the latest one of the same
      episodes, or else the latest one.
