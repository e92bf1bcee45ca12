models:
  - name: int_runs
    description: One row a run, with its counts and whether it is current.
  - name: int_source_versions
    description: One row a source's version, with the source as it was then and as it is now.
  - name: int_standing_pins
    description: One row a source's version and a text that still stands in that source, with where.
  - name: int_flags
    description: One row a flag that is in force. With no claim_id it is on every citation of the slide in its run.
  - name: int_markers
    description: One row a citation or loose marker; fault says why the latter is no evidence.
  - name: int_citations
    description: One row a marker, with its status before any judge has spoken, now and by the version that was read.
  - name: int_sentences
    description: >-
      One row a sentence, with all that is wrong with it. problems and supporting_slides are lists
      with commas, so that a run's can be joined into one.
  - name: int_run_holds
    description: One row a problem of a whole run that still stands.
  - name: int_run_counts
    description: >-
      One row a run, with its counts and the problems of all its sentences. Triggers keep a copy of
      each row in table run_count, and the models above this one read that.
  - name: int_slides
    description: One row a slide that can be cited now.
  - name: int_mappings
    description: One row a layer_map row that is in force, under the sources' present names.
  - name: int_mapped_slides
    description: One row a row of int_mappings and a slide that it covers now.
  - name: int_slide_layers
    description: One row a mapped slide, with the row of int_mappings that decides it.
  - name: int_restatements
    description: One row a source and another whose word pairs its slides repeat.
  - name: int_derivations
    description: One row a source that seems to derive from another, with the best reason.

unit_tests:
  - name: a_status_is_the_first_that_applies
    model: int_citations
    given:
      - input: ref('int_markers')
        format: csv
        rows: |
          run_id,claim_id,source,slide,is_passage,version_id,text_id,fault
          r,stands,deck,1,false,1,10,
          r,never revised,notes,1,false,3,40,
          r,changed,deck,2,false,1,20,
          r,changed and flagged,deck,3,false,1,30,
          r,changed and unread,deck,3,false,1,30,not_read
          r,superseded,old,1,false,2,10,
          r,passage,web,1,true,,,
      - input: ref('int_source_versions')
        format: csv
        rows: |
          version_id,source_id,is_latest,is_superseded
          1,1,false,false
          2,2,true,true
          3,3,true,false
      - input: source('ledger', 'standing_text')
        format: sql
        rows: select 1 as source_id, 10 as text_id
      - input: ref('int_flags')
        rows:
          - {run_id: r, source: deck, slide: 3, state: stale}
          - {run_id: r, source: deck, slide: 3, state: conflicted}
    expect:
      rows:
        - {claim_id: stands, status: supported}
        - {claim_id: never revised, status: supported}
        - {claim_id: changed, status: stale}
        - {claim_id: changed and flagged, status: conflicted}
        - {claim_id: changed and unread, status: not_read}
        - {claim_id: superseded, status: stale}
        - {claim_id: passage, status: supported}
