models:
  - name: citations
    description: >-
      One row a sentence and a slide that it cites, markers that are no evidence included.
    data_tests:
      - one_row_for:
          arguments: {columns: [run_id, claim_id, source, slide, is_passage, cited_text]}
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: source
        description: The source's present name; null for a number that is no ref of the run.
      - name: slide
        description: The number as cited; of a passage, its ref.
      - name: current_slide
        description: >-
          Where the cited text stands now, the nearest place if it stands twice; null if nowhere.
      - name: status
        description: >-
          The first that applies of unknown_source, unknown_slide, not_read, conflicted, stale,
          unsupported (by the sentence's judges), supported.
        data_tests:
          - not_null
      - name: is_passage
        description: Whether it is a passage from outside the catalogue.
      - name: lineage
        description: The source's lineage.
      - name: cited_text
        description: The text that the slide had when the citation was recorded.

unit_tests:
  - name: the_nearest_copy_is_the_current_slide
    model: citations
    given:
      - input: ref('stg_runs')
        format: sql
        rows: select 'r' as run_id
      - input: ref('int_citations')
        format: sql
        rows: |
          select 'r' as run_id, '1' as claim_id, 'old' as source, 8 as slide, false as is_passage,
            1 as version_id, 1::bigint as text_id, 'supported' as status
      - input: ref('int_judgements')
        format: sql
        rows: select 'r' as run_id, '2' as claim_id, 'unrelated' as problem
      - input: ref('int_source_versions')
        rows:
          - {version_id: 1, source_id: 1, current_name: deck, is_superseded: false}
      - input: ref('stg_standing_texts')
        format: sql
        rows: select 1 as source_id, 1::bigint as text_id, array[2, 10, 30] as slides
      - input: ref('stg_texts')
        format: sql
        rows: select 1::bigint as text_id, 'Words' as text
    expect:
      rows:
        - {source: deck, slide: 8, current_slide: 10, status: supported, cited_text: Words}
