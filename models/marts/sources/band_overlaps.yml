models:
  - name: band_overlaps
    description: >-
      One row a stretch of numbers that two sources claim under one numbering label. None is good.
    columns:
      - name: source_a
        description: The source whose name sorts first.
      - name: source_b
        description: The other.
      - name: slide_from
        description: First shared number.
      - name: slide_to
        description: Last shared number.
      - name: slides
        description: slide_to - slide_from + 1.
      - name: numbering
        description: The label.

unit_tests:
  - name: only_bands_under_one_label_overlap
    model: band_overlaps
    given:
      - input: ref('number_bands')
        rows:
          - {numbering: course, source: a, slide_from: 1, slide_to: 10}
          - {numbering: course, source: b, slide_from: 10, slide_to: 20}
          - {numbering: course, source: c, slide_from: 21, slide_to: 30}
          - {numbering: other, source: d, slide_from: 1, slide_to: 30}
    expect:
      rows:
        - {source_a: a, source_b: b, slide_from: 10, slide_to: 10, slides: 1}
