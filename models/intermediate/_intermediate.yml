models:
  - name: int_runs
    description: One row a run, with whether it is current.
  - name: int_source_versions
    description: One row a source's version, with the source as it was then and as it is now.
  - name: int_flags
    description: >-
      One row a flagged slide of a run. Each list holds the claim_ids that a flag is in force for;
      an empty string stands for all of them.
  - name: int_markers
    description: One row a citation or loose marker; fault says why the latter is no evidence.
  - name: int_citations
    description: One row a marker, with its status now and at check.
  - name: int_term_hits
    description: One row a sentence and a version of a ban that it breaks, now or at check.
  - name: int_sentence_faults
    description: >-
      One row a fault of a whole sentence rather than of one citation, as marks (macros/marks.sql)
      now and at check.
  - name: int_run_counts
    description: One row a run, with its counts and the marks of all its sentences.
  - name: int_slides
    description: One row a slide that can be cited now.
  - name: int_mappings
    description: One row a layer_map row that is in force, under the sources' present names.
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
          r,changed,deck,2,false,1,20,
          r,changed and flagged,deck,3,false,1,30,
          r,changed and unread,deck,3,false,1,30,not_read
          r,superseded,old,1,false,2,10,
          r,passage,web,1,true,,,
      - input: ref('int_source_versions')
        rows:
          - {version_id: 1, source_id: 1, is_superseded: false}
          - {version_id: 2, source_id: 2, is_superseded: true}
      - input: source('ledger', 'standing_text')
        format: sql
        rows: select source_id, 10 as text_id, array[1] as slides from generate_series(1, 2) as source_id
      - input: ref('int_flags')
        format: sql
        rows: |
          select 'r' as run_id, 'deck' as source, 3 as slide, array[''] as conflicted_for,
            null::text[] as stale_for, null::text[] as flagged_at_check_for
    expect:
      rows:
        - {claim_id: stands, status: supported, status_at_check: supported}
        - {claim_id: changed, status: stale, status_at_check: supported}
        - {claim_id: changed and flagged, status: conflicted, status_at_check: supported}
        - {claim_id: changed and unread, status: not_read, status_at_check: not_read}
        - {claim_id: superseded, status: stale, status_at_check: supported}
        - {claim_id: passage, status: supported, status_at_check: supported}
