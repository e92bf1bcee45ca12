models:
  - name: slide_layers
    description: >-
      One row a mapped slide, with the latest human's decision, or with none the latest of any.
    data_tests:
      - one_row_for:
          arguments: {columns: [source, slide]}
    columns:
      - name: source
        description: The source's present name.
      - name: slide
        description: The slide.
      - name: layer
        description: source, knowledge, context, procedure, action or evaluation.
      - name: decided_by
        description: rule, llm or human.
      - name: origin_source
        description: The source that it is said to derive from.
      - name: origin_exists
        description: Whether that source exists now.
      - name: decided_at
        description: When it was decided; never later than it was recorded.
      - name: note
        description: The reason given.

unit_tests:
  - name: neither_rule_nor_llm_displaces_a_human
    model: int_slide_layers
    given:
      - input: ref('int_mapped_slides')
        rows:
          - {source: deck, slide: 1, layer: source, decided_by: human, seq: 1}
          - {source: deck, slide: 1, layer: context, decided_by: rule, seq: 2}
          - {source: deck, slide: 2, layer: context, decided_by: rule, seq: 2}
          - {source: deck, slide: 1, layer: action, decided_by: llm, seq: 3}
          - {source: deck, slide: 2, layer: action, decided_by: llm, seq: 3}
    expect:
      rows:
        - {slide: 1, layer: source}
        - {slide: 2, layer: action}
