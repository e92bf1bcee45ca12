models:
  - name: character_counts
    description: One row for each character who speaks in a work's current manuscript, or did in its series' previous draft.
    columns:
      - name: work_id
        description: The work.
      - name: character
        description: The name, as the script first spells it.
      - name: lines
        description: Turns to speak.
      - name: words
        description: Words spoken, without directions in brackets.
      - name: scenes
        description: Scenes in which the character speaks.
      - name: lines_change
        description: Lines, less those in the previous draft; null if there is none.
      - name: words_change
        description: The same for words.
      - name: previous_work_id
        description: The work that the previous draft belongs to.
      - name: previous_revision
        description: That draft's revision number.
