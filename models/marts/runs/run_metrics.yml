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
        description: Statements with a marker.
      - name: supported_sentences
        description: Statements with a supported citation.
      - name: candidates
        description: Distinct slides retrieved.
      - name: reads
        description: Distinct slides read; 0 where reads_basis is none.
      - name: used_reads
        description: Distinct read slides with a supported citation.
      - name: cite_ratio
        description: cited_sentences / statements. Null with no statement. Higher is better.
      - name: rs
        description: supported_sentences / statements. Null with no statement. Higher is better.
      - name: eu
        description: used_reads / reads. Null with no read. Higher means less was read in vain.
      - name: reads_basis
        description: logged (reads were given), assumed (all retrieved count as read) or none.
      - name: verdict
        description: >-
          verified if it states something or declines, and has no problem; waived if a waiver covers every
          problem; else held.
        data_tests:
          - not_null
      - name: hold_reason
        description: problems, joined by commas; null if verified.
      - name: rs_at_check
        description: supported_at_check / statements_at_check. Null with no statement. Higher is better.
      - name: verdict_at_check
        description: >-
          The verdict that it got when it was recorded. Nothing later moves it.
      - name: problems
        description: The distinct problems of its sentences and of view run_holds, or no_sentences.
      - name: supported_at_check
        description: Sentences that had a supported citation when it was recorded.
      - name: is_withdrawn
        description: Whether a human retired it.
      - name: exempt_sentences
        description: Sentences that need no citation, since they state nothing or a settled vote says so.
      - name: judged_sentences
        description: Sentences with a final answer to whether they are supported.
      - name: faithful_sentences
        description: Judged sentences that were found supported.
      - name: faithfulness
        description: >-
          faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.
      - name: statements
        description: >-
          Sentences that state something. Greetings and those that a human exempted are left out.
      - name: statements_at_check
        description: >-
          Its statements when it was recorded.
      - name: support_basis
        description: >-
          The weakest support_basis among its cited sentences, or among all if none is cited.
      - name: doubtful_sentences
        description: >-
          Sentences that are in doubt. They hold nothing.
      - name: is_declined
        description: >-
          Whether it only says that the material has no answer.
      - name: trusted_tier
        description: >-
          The deepest tier at which the owner or a human's role has read it. Null if none has, and its
          scores are then provisional.
      - name: caveats
        description: >-
          own_text if it cites text that its own agent role supplied; reads_unknown if it is no cell, cites
          something, and gives neither read nor retrieved. They hold nothing.
      - name: is_first_attempt
        description: Whether it has no key, or is its key's first attempt within its cohort.
      - name: is_verified_on_merit
        description: >-
          Whether it does not decline and has no problem, by the judges' and humans' word as it now
          is. A revision, flag, ban or forgetting counts only if its check found it.
      - name: supported_on_merit
        description: supported_sentences, with no regard to revisions and flags after its check.
      - name: used_reads_on_merit
        description: used_reads, with no regard to revisions and flags after its check.
      - name: is_replaced
        description: Whether a later attempt under its key has taken its place.

unit_tests:
  - name: ratios_and_verdicts
    model: run_metrics
    given:
      - input: ref('int_runs')
        format: sql
        rows: |
          select *, statements as sentences, supported_sentences as cited_sentences,
            supported_sentences as ever_supported_sentences, used_slides as ever_used_slides,
            0 as exempt_sentences, 0 as judged_sentences, 0 as faithful_sentences, 0 as doubtful_sentences,
            0 as declining_sentences, false as cites_recorders_text, false as is_withdrawn, true as is_current,
            false as is_replaced,
            true as is_first_attempt, 'markers' as weakest_basis, null as trusted_tier, null as key, 'answer' as kind,
            null as question, null as agent, null as agent_role, null as cohort, now() as created_at
          from (values
            ('assumed', 'assumed', 4, 3, 8, 0, 2, array['uncited'], null),
            ('empty', 'logged', 0, 0, 0, 0, 0, array['no_sentences'], array['stale']),
            ('unlogged', 'none', 2, 2, 0, 0, 2, '{}', null),
            ('waived', 'logged', 2, 1, 0, 1, 1, array['stale'], array['stale'])
          ) as runs (
            run_id, reads_basis, statements, supported_sentences, candidates, logged_reads, used_slides,
            problems, waived_problems
          )
      - input: ref('stg_runs_at_check')
        format: sql
        rows: |
          select '' as run_id, 0 as statements, 0 as supported_sentences, 0 as used_slides,
            array['stale'] as problems, true as was_held, false as was_waived
    expect:
      rows:
        - {run_id: assumed, rs: 0.75, eu: 0.25, verdict: held, hold_reason: uncited}
        - {run_id: empty, rs: null, eu: null, verdict: held, hold_reason: no_sentences}
        - {run_id: unlogged, rs: 1, eu: null, verdict: verified, hold_reason: null}
        - {run_id: waived, rs: 0.5, eu: 1, verdict: waived, hold_reason: stale}
