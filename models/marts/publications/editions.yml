models:
  - name: editions
    description: One row a published edition, or the draft that would be the next.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id, edition]}
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
      - name: title
        description: Its title.
      - name: as_of
        description: The day that it speaks for.
      - name: review_by
        description: The day by which it is to be reviewed.
      - name: published_at
        description: When it was published; null for a draft.
      - name: is_published
        description: False for a draft.
      - name: is_latest
        description: Whether the publication has no later edition or draft.
      - name: is_live
        description: >-
          Whether it is the latest published edition or the draft, of a publication that is not
          retired.
      - name: is_overdue
        description: is_live and review_by < today. False is good.
      - name: edition_id
        description: Its id in table edition.
