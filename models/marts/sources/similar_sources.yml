models:
  - name: similar_sources
    description: >-
      One row a source and another that holds more than similar_slide_share of its slides.
    columns:
      - name: source
        description: The source's present name.
      - name: similar_to
        description: The other source.
      - name: shared_slides
        description: Slides of source whose wording stands in similar_to.
      - name: slides
        description: Slides of source that have text.
