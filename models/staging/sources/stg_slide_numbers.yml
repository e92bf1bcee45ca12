models:
  - name: stg_slide_numbers
    description: One row a slide of any revision, without its text, which stg_slides adds.
