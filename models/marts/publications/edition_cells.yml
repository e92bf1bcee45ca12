models:
  - name: edition_cells
    description: >-
      One row a cell of a live edition: the latest published one, and the draft if there is one.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id, edition, cell_id]}
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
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
      - name: is_published
        description: False for a draft.
      - name: is_latest
        description: Whether the publication has no later edition or draft.
      - name: position
        description: Its place on the page, from 1.
      - name: question
        description: The question.
      - name: answer
        description: The answer, with its markers as written.
      - name: run_id
        description: The answer's run. An unchanged cell keeps its run in the next edition.
      - name: verdict
        description: That run's verdict in run_metrics, which a human's keep does not move.
      - name: edit
        description: >-
          Against the edition before: unchanged, recited (only markers differ), updated (new
          answer), replaced (new question) or new. Null in a first edition.
      - name: decision
        description: >-
          The latest review since the edition went out, a human's before any other: keep, update or
          replace. Null with none.
      - name: decided_by
        description: Who made that decision.
      - name: edition_id
        description: The edition's id in table edition.
