models:
  - name: evidence_trail
    description: >-
      One row a step of evidence or a loose marker, with the file, revision and text that it met.
    columns:
      - name: run_id
        description: The run.
      - name: seq
        description: The step's place in the ledger's order.
      - name: step
        description: candidate, direct_read, claim_supported, conflicted, stale, or loose_marker.
      - name: claim_id
        description: The sentence; null for a step that belongs to none.
      - name: source
        description: The source's name at that time.
      - name: slide
        description: The slide's number at that time; of a passage, its ref.
      - name: is_passage
        description: Whether it is a passage from outside the catalogue.
      - name: current_source
        description: The source's present name.
      - name: current_slide
        description: Where that text stands now; null if nowhere, and for a passage.
      - name: revision
        description: The revision that the step met.
      - name: revised_at
        description: When that revision was recorded.
      - name: location
        description: The file or table that it was read from.
      - name: file_sha256
        description: The SHA-256 of that file's bytes, or of the table's rows.
      - name: first_slide
        description: The number of the file's first slide.
      - name: text_sha256
        description: The SHA-256 of text, as UTF-8.
      - name: text
        description: The text that the slide then had; null if the step led to none.
      - name: recorded_at
        description: When the database stored the step.
      - name: recorded_by
        description: The database role that stored it.
