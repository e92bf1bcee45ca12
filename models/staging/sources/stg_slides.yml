models:
  - name: stg_slides
    description: >-
      One row a slide of any revision. text is as in stg_texts. stored_text is never hidden, so that counts are the same
      for every role; no model that a role may read passes it on.
