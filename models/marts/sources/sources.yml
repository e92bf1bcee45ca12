models:
  - name: sources
    description: One row a source that exists now, superseded ones included.
    columns:
      - name: source
        description: The source's present name.
        data_tests:
          - unique
          - not_null
      - name: revision
        description: Number of its current revision, from 1.
      - name: slides
        description: Slides in that revision, blank ones included.
      - name: lineage
        description: Its school of thought, if it has one.
      - name: numbering
        description: Label of the number space that it shares with other sources.
      - name: superseded_by
        description: The source that replaced it, if any.
      - name: revised_at
        description: When the current revision was recorded.
      - name: location
        description: The file or table that it is read from; null once detached.
      - name: file_sha256
        description: SHA-256 of the file's bytes, or of the table's rows.
      - name: source_id
        description: Its identity, which a rename keeps.
