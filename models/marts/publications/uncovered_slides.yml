models:
  - name: uncovered_slides
    description: >-
      One row a live edition and a slide that one of its sources gained since a cell was last
      reviewed, and that no cell cites. A rewording is no gain. None is good.
    data_tests:
      - one_row_for:
          arguments: {columns: [publication_id, edition, source, slide]}
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
      - name: source
        description: The source.
      - name: slide
        description: The new slide.
      - name: title
        description: Its title.
      - name: text
        description: Its text.
      - name: cells
        description: The cells that have not been reviewed since it came.
