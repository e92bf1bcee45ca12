models:
  - name: ledger_totals
    description: "One row: the size of the catalogue, and the totals of all current answers."
    columns:
      - name: sources
        description: Sources that can be cited.
      - name: slides
        description: Their slides.
      - name: runs
        description: Current answers.
      - name: verified_runs
        description: Those that are verified.
      - name: held_runs
        description: Those that are held.
      - name: waived_runs
        description: Those that would be held but for a waiver.
      - name: rs
        description: >-
          supported_sentences / sentences, of the sums. Null with no sentence. Higher is better.
      - name: eu
        description: >-
          used_reads / reads, of the sums. Null with no read. Higher means less was read in vain.
