models:
  - name: layer_bands
    description: One row a stretch of a source's consecutive slides that are in one layer.
    data_tests:
      - one_row_for:
          arguments: {columns: [source, slide_from]}
    columns:
      - name: source
        description: The source.
      - name: slide_from
        description: Its first slide.
      - name: slide_to
        description: Its last slide.
      - name: layer
        description: The layer; null for slides that nobody has mapped.
      - name: slides
        description: slide_to - slide_from + 1.
