models:
  - name: int_mapped_slides
    description: One row a row of int_mappings and a slide that it covers now.
