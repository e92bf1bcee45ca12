models:
  - name: int_uncovered_slides
    description: One row a live cell and a new slide of its sources that no cell of its edition cites.
