models:
  - name: int_citations
    description: One row a marker, with its status before any judge has spoken, now and by the version that was read.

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
      - input: ref('stg_standing_texts')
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
