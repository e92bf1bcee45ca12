models:
  - name: derived_sources
    description: >-
      One row a source and an existing origin that its slides are mapped as deriving from, with what
      has changed in the origin since they were mapped or the source was last revised, whichever is later.
    data_tests:
      - one_row_for:
          arguments: {columns: [source, origin_source]}
    columns:
      - name: source
        description: The derived source's present name.
      - name: origin_source
        description: The origin's present name.
      - name: slides
        description: How many of the source's slides derive from it.
      - name: origin_revision
        description: The origin's revision that they rest on.
      - name: changed_slides
        description: >-
          That revision's slides whose wording no longer stands in the origin; all of them if it is superseded.
      - name: origin_changed
        description: Whether there are any. Slides that are new or only moved are no change.
