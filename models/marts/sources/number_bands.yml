models:
  - name: number_bands
    description: >-
      One row an unbroken stretch of numbers that a source claims under a numbering label, by its
      slides or mapped ranges.
    columns:
      - name: numbering
        description: The label.
      - name: source
        description: The source's present name.
      - name: slide_from
        description: First number.
      - name: slide_to
        description: Last number.
