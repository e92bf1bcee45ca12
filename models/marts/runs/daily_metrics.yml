models:
  - name: daily_metrics
    description: One row a day, over current answers. Ratios are of the sums.
    columns:
      - name: day
        description: The day of created_at, in the session's time zone.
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
