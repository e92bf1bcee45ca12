models:
  - name: publication_status
    description: One row a publication that is not retired, as of its latest edition.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id]}
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
      - name: status
        description: >-
          The first of stale_answer, unverified, question_due and current that any cell has; null
          with no cell.
      - name: is_published
        description: False for a draft.
      - name: cells
        description: Its cells = the sum of the next four.
      - name: stale_answer_cells
        description: Cells that cite a changed slide. Lower is better.
      - name: unverified_cells
        description: Cells that are held for another reason. Lower is better.
      - name: question_due_cells
        description: Cells that are due for review. Lower is better.
      - name: current_cells
        description: The others. Higher is better.
      - name: as_of
        description: The day that it speaks for.
      - name: review_by
        description: The day by which it is to be reviewed.
      - name: is_overdue
        description: review_by < today. False is good.
      - name: title
        description: Its title.
