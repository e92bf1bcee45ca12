models:
  - name: supporting_slides
    description: One row a sentence that a check held, and another slide that its run read and that does support it.
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: source
        description: The slide's source, by its present name.
      - name: slide
        description: The slide's present number; of a passage, its ref.
      - name: is_passage
        description: Whether it is a passage from outside the catalogue.
