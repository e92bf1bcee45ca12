models:
  - name: int_runs
    description: One row a run, with whether it is current.
  - name: int_source_versions
    description: One row a source's version, with the source as it was then and as it is now.
  - name: int_standing_pins
    description: One row a source's version and a text that still stands in that source, with where.
  - name: int_flags
    description: >-
      One row a flagged slide of a run. Each list holds the claim_ids that a flag is in force for;
      an empty string stands for all of them.
  - name: int_markers
    description: One row a citation or loose marker; fault marks why the latter is no evidence.
  - name: int_citations
    description: One row a marker, with its status now and at check, as marks (macros/marks.sql).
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
    description: "The marks: supported 1, not_read 32, conflicted 64, stale 128, unsupported 1024."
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
          r,changed and unread,deck,3,false,1,30,32
          r,superseded,old,1,false,2,10,
          r,passage,web,1,true,,,
          r,rejected,deck,1,false,1,10,
      - input: source('ledger', 'support')
        format: sql
        rows: |
          select 'r' as run_id, unnest(array['rejected', 'changed', 'stands']) as claim_id, false as supported
      - input: ref('int_support_finals')
        rows:
          - {run_id: r, claim_id: rejected, question: supported, answer: "no"}
          - {run_id: r, claim_id: changed, question: supported, answer: "no"}
          - {run_id: r, claim_id: stands, question: supported, answer: "yes"}
      - input: source('ledger', 'source_version')
        format: sql
        rows: select 2 as version_id, 1 as superseded_by
      - input: source('ledger', 'current_source')
        format: sql
        rows: select unnest(array[2, 3]) as version_id, unnest(array[1, null]) as superseded_by
      - input: ref('int_standing_pins')
        format: sql
        rows: select 1 as version_id, 10 as text_id
      - input: ref('stg_steps')
        rows:
          - {run_id: r, state: conflicted}
      - input: ref('int_flags')
        format: sql
        rows: |
          select 'r' as run_id, 'deck' as source, 3 as slide, array[''] as conflicted_for,
            null::text[] as stale_for, null::text[] as flagged_at_check_for
    expect:
      rows:
        - {claim_id: stands, mark: 1, mark_at_check: 1}
        - {claim_id: never revised, mark: 1, mark_at_check: 1}
        - {claim_id: changed, mark: 128, mark_at_check: 1}
        - {claim_id: changed and flagged, mark: 64, mark_at_check: 1}
        - {claim_id: changed and unread, mark: 32, mark_at_check: 32}
        - {claim_id: superseded, mark: 128, mark_at_check: 128}
        - {claim_id: passage, mark: 1, mark_at_check: 1}
        - {claim_id: rejected, mark: 1024, mark_at_check: 1}
