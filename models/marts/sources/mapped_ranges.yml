models:
  - name: mapped_ranges
    description: >-
      One row a layer_map row that is not retracted, and whose source is neither superseded nor
      deleted.
    columns:
      - name: source
        description: The source's present name.
      - name: slide_from
        description: First slide, by its number when it was mapped; null for the whole source.
      - name: slide_to
        description: Last slide, by its number when it was mapped; null for the whole source.
      - name: layer
        description: The layer.
      - name: decided_by
        description: rule, llm or human.
      - name: slides
        description: Current slides that it covers, wherever they have moved; 0 means that it misses.
      - name: mapping_id
        description: Its id in layer_map.
        data_tests:
          - unique
      - name: now_from
        description: The first slide that it covers now; null if it misses.
      - name: now_to
        description: The last slide that it covers now; null if it misses.
