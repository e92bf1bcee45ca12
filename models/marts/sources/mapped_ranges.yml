models:
  - name: mapped_ranges
    description: >-
      One row a layer_map row that is not retracted, and whose source is neither superseded nor
      deleted.
    columns:
      - name: source
        description: The source's present name.
      - name: slide_from
        description: First slide; null for the whole source.
      - name: slide_to
        description: Last slide; null for the whole source.
      - name: layer
        description: The layer.
      - name: decided_by
        description: rule, llm or human.
      - name: slides
        description: Current slides in the range; 0 means that it misses.
      - name: mapping_id
        description: Its id in layer_map.
        data_tests:
          - unique
