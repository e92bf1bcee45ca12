models:
  - name: int_slide_changes
    description: >-
      One row a slide of the newer revision whose wording the older lacks. old_slide is the slide
      that it rewords, one to one; null if it is new. Lookup slide_change holds these rows.

unit_tests:
  - name: a_slide_is_reworded_by_its_words_or_its_place
    model: int_slide_changes
    given:
      - input: ref('int_revision_pairs')
        rows: []
      - input: ref('stg_unmatched')
        rows: []
      - input: ref('stg_revision_pairs')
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
