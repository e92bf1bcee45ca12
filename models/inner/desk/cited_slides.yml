models:
  - name: cited_slides
    description: >-
      One row a marker, with the slide as it was read. has_picture where that page of its PDF can still be drawn.
