models:
  - name: suggested_citations
    description: >-
      One row an uncited sentence, with the slide that its run read, that still stands, and that
      search's words and ranking (BM25) put first among those. No row
      if no such slide shares a word.
    data_tests:
      - one_row_for:
          arguments: {columns: [run_id, claim_id]}
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: source
        description: The source's present name.
      - name: slide
        description: Where the text that was read stands now; of a passage, its ref.
      - name: is_passage
        description: Whether it is a passage from outside the catalogue.
      - name: shared_words
        description: The sentence's words that the slide has too, the most telling first.
