models:
  - name: int_slides
    description: One row a slide that can be cited now.
