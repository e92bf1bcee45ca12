models:
  - name: int_fixes
    description: One row a fix, whether it came with its mistake or later.
  - name: int_source_heirs
    description: One row a source whose note a standing action merged or moved into another source.
  - name: int_editions
    description: One row a published edition or the newest draft, numbered, with the one before it.
  - name: int_cells
    description: >-
      One row a cell of those editions, with its standing decision, and the points in the ledger's
      order at which it was written and at which a human last kept it.
  - name: int_cell_edits
    description: One row a cell of a live edition or of the one before, with how the two differ.
  - name: int_cell_pins
    description: >-
      One row a live cell and a slide that it cites, with the revisions in which it was cited and
      last confirmed.
  - name: int_cell_sources
    description: >-
      One row a live cell and a source that it watches, with the revision last reviewed. Lookup
      cell_source holds these rows.
  - name: int_revision_pairs
    description: >-
      One row two revisions of a source that some live cell needs compared. Lookup revision_pair
      holds these rows.
  - name: int_slide_changes
    description: >-
      One row a slide of the newer revision whose wording the older lacks. old_slide is the slide
      that it rewords, one to one; null if it is new. Lookup slide_change holds these rows.
  - name: int_cell_traces
    description: >-
      One row a live cell and a slide that it cites, traced to the present. Lookup cell_trace holds
      these rows.
  - name: int_cell_citations
    description: One row a traced citation, with the flags that stand on it.
  - name: int_uncovered_slides
    description: One row a live cell and a new slide of its sources that no cell of its edition cites.
  - name: int_cell_states
    description: One row a live cell, with its status and each reason for which it may be flagged.
  - name: int_settled_cells
    description: >-
      One row a cell's run that suite citations passes over: it is in no live edition, or a human
      has kept it.
  - name: int_figures
    description: One row a figure that is not retired, with its pattern and standing measurement.
  - name: int_figure_texts
    description: One row a figure and a text of any slide, past or present, that has its phrase.
  - name: int_figure_numbers
    description: One row a figure and a number that could be it, in a text that has its phrase.
  - name: int_figure_matches
    description: >-
      One row a figure and the number closest to a place in a text where its phrase stands. Lookup
      figure_match holds these rows.
  - name: int_figure_mentions
    description: One row a match on a current slide, compared with the measurement and the others.

unit_tests:
  - name: a_slide_is_reworded_by_its_words_or_its_place
    model: int_slide_changes
    given:
      - input: ref('int_revision_pairs')
        rows: []
      - input: source('ledger', 'unmatched')
        rows: []
      - input: source('ledger', 'revision_pair')
        rows: [{old_id: 1, new_id: 2}]
      - input: ref('stg_slides')
        format: sql
        rows: |
          select revision_id, slide, null::text as title, 0 as text_id, text as stored_text, text::bytea as wording
          from (values
            (1, 1, 'Proof the loaf for two hours'), (1, 2, 'Stays'), (1, 3, 'Bake hot'),
            (2, 1, 'Stays'), (2, 2, 'Use a covered pot'), (2, 3, 'Let it cool'),
            (2, 4, 'Proof the loaf for three hours')
          ) as given (revision_id, slide, text)
      - input: ref('thresholds')
        rows:
          - {name: reworded_pair_share, value: 0.3}
          - {name: common_pair_slides, value: 20}
    expect:
      rows:
        - {old_slide: 3, new_slide: 2}
        - {old_slide: null, new_slide: 3}
        - {old_slide: 1, new_slide: 4}
