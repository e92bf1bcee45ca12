models:
  - name: int_cell_slides
    description: >-
      One row a live cell and a slide that it cites, with the revisions in which it was cited and
      last confirmed.
