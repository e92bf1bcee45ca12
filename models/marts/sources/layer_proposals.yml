models:
  - name: layer_proposals
    description: >-
      One row a stretch of unmapped slides for which the name or content of their source suggests
      a layer.
    columns:
      - name: source
        description: The source's present name.
      - name: slide_from
        description: First slide.
      - name: slide_to
        description: Last slide.
      - name: layer
        description: knowledge if it derives from another source; source if others derive from it.
      - name: origin_source
        description: The source that it derives from.
      - name: reason
        description: Why, in words.
