models:
  - name: cohort_metrics
    description: One row a cohort, over current answers, and from `questions` on, over first attempts. Ratios are of the sums.
    columns:
      - name: cohort
        description: The cohort; null for the runs that name none.
      - name: runs
        description: Current answers = held_runs + waived_runs + verified_runs.
      - name: held_runs
        description: Those that are held. More after a tightened gate is the gate working.
      - name: waived_runs
        description: Those that would be held but for a waiver.
      - name: verified_runs
        description: Those that are verified.
      - name: sentences
        description: Sentences.
      - name: cited_sentences
        description: Statements with a marker.
      - name: supported_sentences
        description: Statements with a supported citation.
      - name: candidates
        description: Distinct slides retrieved, summed over the runs.
      - name: reads
        description: Distinct slides read, summed over the runs; 0 where reads_basis is none.
      - name: used_reads
        description: Distinct read slides with a supported citation, summed over the runs.
      - name: cite_ratio
        description: cited_sentences / statements. Null with no statement. Higher is better.
      - name: rs
        description: supported_sentences / statements. Null with no statement. Higher is better.
      - name: eu
        description: used_reads / reads. Null with no read. Higher means less was read in vain.
      - name: rs_at_check
        description: >-
          sum(supported_at_check) / sum(statements_at_check), for comparing groups of different age.
          Null with no statement. Higher is better.
      - name: held_runs_at_check
        description: Those that were held when recorded.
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
      - name: doubtful_sentences
        description: >-
          Sentences that are in doubt. They hold nothing.
      - name: declined_runs
        description: >-
          Answers that only say that the material has no answer. They count as verified too.
      - name: questions
        description: First attempts, current or not. A run with no key is its own first attempt.
      - name: attempts
        description: All of the cohort's answers, current or not.
      - name: first_verified_runs
        description: First attempts that are verified on their merit. One that declines is not.
      - name: first_rs
        description: >-
          sum(supported_on_merit) / sum(statements), over first attempts. Null with no statement.
          Higher is better.

unit_tests:
  - name: ratios_are_of_the_sums_of_current_answers
    model: cohort_metrics
    given:
      - input: ref('run_metrics')
        format: sql
        rows: |
          select *, 'a' as cohort, 0 as cited_sentences, 0 as candidates, 0 as supported_at_check,
            verdict as verdict_at_check, 0 as exempt_sentences, sentences as judged_sentences,
            supported_sentences as faithful_sentences, sentences as statements, sentences as statements_at_check,
            0 as doubtful_sentences, false as is_declined, not is_current as is_first_attempt,
            not is_current as is_replaced, false as is_withdrawn,
            verdict = 'verified' as is_verified_on_merit, supported_sentences as supported_on_merit
          from (values
            (true, 'answer', 'verified', 1, 1, 2, 1),
            (true, 'answer', 'held', 3, 0, 6, 0),
            (false, 'answer', 'held', 9, 0, 9, 0),
            (true, 'cell', 'held', 9, 0, 9, 0)
          ) as runs (is_current, kind, verdict, sentences, supported_sentences, reads, used_reads)
    expect:
      rows:
        - {cohort: a, runs: 2, held_runs: 1, rs: 0.25, eu: 0.125, faithfulness: 0.25, questions: 1, attempts: 3, first_rs: 0}
