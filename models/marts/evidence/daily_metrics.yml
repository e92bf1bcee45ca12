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
        description: Sentences with a marker.
      - name: supported_sentences
        description: Sentences with a supported citation.
      - name: candidates
        description: Distinct slides retrieved, summed over the runs.
      - name: reads
        description: Distinct slides read, summed over the runs; 0 where reads_basis is none.
      - name: used_reads
        description: Distinct read slides with a supported citation, summed over the runs.
      - name: cite_ratio
        description: cited_sentences / sentences. Null with no sentence. Higher is better.
      - name: rs
        description: supported_sentences / sentences. Null with no sentence. Higher is better.
      - name: eu
        description: used_reads / reads. Null with no read. Higher means less was read in vain.
      - name: rs_at_check
        description: >-
          sum(supported_at_check) / sentences, for comparing groups of different age. Null with no
          sentence. Higher is better.
      - name: held_runs_at_check
        description: Those that were held when recorded.
      - name: exempt_sentences
        description: Uncited sentences that a human or a settled vote says need no citation.
      - name: judged_sentences
        description: Sentences with a final answer to whether they are supported.
      - name: faithful_sentences
        description: Judged sentences that were found supported.
      - name: faithfulness
        description: >-
          faithful_sentences / judged_sentences. Null with no judged sentence. Higher is better.
