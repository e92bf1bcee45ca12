models:
  - name: source_usage
    description: >-
      One row a source: how many of its slides current runs met. A moved slide counts once.
    columns:
      - name: source
        description: The source's present name.
        data_tests:
          - unique
      - name: slides
        description: Slides in its current revision.
      - name: retrieved
        description: Distinct slides that were candidates.
      - name: read
        description: Distinct slides that were read, logged or assumed.
      - name: cited
        description: Distinct slides cited as evidence, stale, flagged and unsupported citations included.
      - name: stale
        description: Distinct slides with a stale citation. None is good.
