models:
  - name: int_revision_pairs
    description: >-
      One row two revisions of a source that some live cell needs compared. Lookup revision_pair
      holds these rows.
