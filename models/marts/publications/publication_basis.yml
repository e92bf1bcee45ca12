models:
  - name: publication_basis
    description: >-
      One row a live edition and a source that it cites or lists under basis, or that supersedes
      one.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id, edition, source]}
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
      - name: source
        description: The source's present name.
      - name: revision
        description: >-
          The revision when the edition was drafted; a later one once a human has kept every cell
          that rests on the source.
      - name: revised_at
        description: When that revision was recorded.
      - name: current_revision
        description: The revision now; null if the source is deleted or superseded.
