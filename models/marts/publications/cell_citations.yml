models:
  - name: cell_citations
    description: >-
      One row a cell of a live edition and a slide that it cites, with what became of that slide.
    columns:
      - name: publication_id
        description: The publication.
      - name: edition
        description: The edition's number, from 1.
      - name: cell_id
        description: The cell.
      - name: source
        description: The source's present name.
      - name: slide
        description: The number as cited.
      - name: current_slide
        description: Where that slide, or its rewording, stands now; null if nowhere.
      - name: change
        description: >-
          reworded, gone, superseded, or flagged (by an evidence flag). Null if nothing changed
          since the answer was written or a human last kept it.
      - name: old_text
        description: >-
          The text that the cell rests on: as cited, or as it stood when a human last kept the cell.
          Null if the slide was gone by then.
      - name: new_text
        description: The text of current_slide.
