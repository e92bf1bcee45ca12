models:
  - name: publication_cells
    description: One row a cell of each publication's latest edition, which may be a draft.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id, cell_id]}
    columns:
      - name: publication_id
        description: The publication.
      - name: cell_id
        description: The cell.
      - name: status
        description: >-
          The first that applies of stale_answer (a cited slide changed since the answer was written
          or a human last kept it), unverified (its run is held for another reason, or withdrawn),
          question_due (since then a source has gained slides that no cell cites, or review_by has
          passed), current.
      - name: reason
        description: The slides, problems or date behind the status; null if current.
      - name: position
        description: Its place on the page, from 1.
      - name: edition
        description: The edition's number, from 1.
      - name: is_published
        description: False for a draft.
      - name: edit
        description: >-
          Against the edition before: unchanged, recited (only markers differ), updated (new
          answer), replaced (new question) or new. Null in a first edition.
      - name: decision
        description: >-
          The latest review since the edition went out, a human's before any other: keep, update or
          replace. Null with none.
      - name: question
        description: The question.
      - name: run_id
        description: The answer's run.
