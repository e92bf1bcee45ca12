models:
  - name: works
    description: One row a work, in its current version.
    columns:
      - name: work_id
        description: The work.
        data_tests: [unique]
      - name: version
        description: Of this record, from 1.
      - name: title
        description: Its title.
      - name: author
        description: The actor who wrote it.
      - name: series
        description: Its series.
      - name: source
        description: The source that holds its text.
      - name: rubric_id
        description: Its rubric; for a control with none, its original's.
      - name: derived_from
        description: The work that it is adapted from.
      - name: control_of
        description: The work that it is a damaged copy of.
      - name: shares_text_with
        description: The works that have most of its text, or most of whose text it has. They are one series with it.
