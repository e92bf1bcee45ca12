models:
  - name: revisions
    description: >-
      One row a revision, compared with the one before by wording, which ignores white space.
    columns:
      - name: source
        description: The source's present name.
      - name: revision
        description: Its number, from 1.
      - name: revised_at
        description: When it was recorded.
      - name: slides
        description: Its slides = unchanged + moved + new.
      - name: unchanged
        description: Slides with the same wording under the same number.
      - name: moved
        description: Slides with the same wording under another number.
      - name: new
        description: >-
          Slides whose wording the revision before lacked; a reworded slide is one new and one
          gone.
      - name: gone
        description: Slides of the revision before whose wording this one lacks.
      - name: revision_id
        description: Its id in table revision.
        data_tests:
          - unique
