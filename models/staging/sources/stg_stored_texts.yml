models:
  - name: stg_stored_texts
    description: One row a stored text. stored_text is never hidden, as in stg_slides.
