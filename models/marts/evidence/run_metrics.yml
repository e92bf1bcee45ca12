models:
  - name: run_metrics
    description: "One row a run: its counts, ratios and verdict as things stand now."
    columns:
      - name: run_id
        description: The run.
        data_tests:
          - unique
          - not_null
      - name: key
        description: >-
          What it is an attempt at. A run given with neither id nor key has one from its content.
      - name: is_current
        description: Whether it is the newest attempt under its key, and not withdrawn.
      - name: kind
        description: answer, cell or summary.
      - name: question
        description: What was asked.
      - name: agent
        description: Who wrote it.
      - name: cohort
        description: The group that it is counted in.
      - name: created_at
        description: When it was written; by default, when it was recorded.
      - name: sentences
        description: Sentences.
      - name: cited_sentences
        description: Sentences with a marker.
      - name: supported_sentences
        description: Sentences with a supported citation.
      - name: candidates
        description: Distinct slides retrieved.
      - name: reads
        description: Distinct slides read; 0 where reads_basis is none.
      - name: used_reads
        description: Distinct read slides with a supported citation.
      - name: cite_ratio
        description: cited_sentences / sentences. Null with no sentence. Higher is better.
      - name: rs
        description: supported_sentences / sentences. Null with no sentence. Higher is better.
      - name: eu
        description: used_reads / reads. Null with no read. Higher means less was read in vain.
      - name: reads_basis
        description: logged (reads were given), assumed (all retrieved count as read) or none.
      - name: verdict
        description: >-
          verified if sentences > 0 and no sentence has a problem; waived if a waiver covers every
          problem; else held.
        data_tests:
          - not_null
      - name: hold_reason
        description: problems, joined by commas; null if verified.
      - name: rs_at_check
        description: supported_at_check / sentences. Null with no sentence. Higher is better.
      - name: verdict_at_check
        description: >-
          The verdict by the sources, lineages and terms as they stood when it was recorded. No
          verdict on support moves it.
      - name: problems
        description: The distinct problems of its sentences, or no_sentences.
      - name: supported_at_check
        description: Sentences that had a supported citation when it was recorded.
      - name: is_withdrawn
        description: Whether a human retired it.
      - name: exempt_sentences
        description: Uncited sentences that a human or a settled vote says need no citation.
      - name: judged_sentences
        description: Sentences with a final answer to whether they are supported.
      - name: faithful_sentences
        description: Judged sentences that were found supported.
      - name: faithfulness
        description: >-
          faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.

unit_tests:
  - name: ratios_and_verdicts
    model: run_metrics
    given:
      - input: ref('int_runs')
        rows:
          - {run_id: assumed, reads_basis: assumed}
          - {run_id: empty, reads_basis: logged}
          - {run_id: unlogged, reads_basis: none}
          - {run_id: exempt, reads_basis: logged}
      - input: ref('int_run_counts')
        format: csv
        rows: |
          run_id,sentences,cited_sentences,supported_sentences,candidates,logged_reads,used_slides,marks,exempt_sentences
          assumed,4,3,3,8,0,2,1,0
          empty,0,0,0,0,0,0,0,0
          unlogged,2,2,2,0,0,2,1,0
          exempt,2,1,1,0,1,1,1,1
      - input: source('ledger', 'waiver')
        format: sql
        rows: select '' as run_id, array['stale'] as problems, now() as recorded_at where false
    expect:
      rows:
        - {run_id: assumed, rs: 0.75, eu: 0.25, verdict: held, hold_reason: uncited}
        - {run_id: empty, rs: null, eu: null, verdict: held, hold_reason: no_sentences}
        - {run_id: unlogged, rs: 1, eu: null, verdict: verified, hold_reason: null}
        - {run_id: exempt, rs: 0.5, eu: 1, verdict: verified, hold_reason: null}
