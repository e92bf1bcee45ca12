models:
  - name: memory
    description: One row a filled slot of the agent's standing memory.
    data_tests:
      - one_row_for:
          arguments: {columns: [slot]}
    columns:
      - name: slot
        description: 1 to 4.
      - name: title
        description: A few words.
      - name: text
        description: What to remember.
      - name: source
        description: The present name of the source that it points at, or of the note that it was merged into.
      - name: source_exists
        description: False once that source is deleted or superseded.
      - name: written_at
        description: When the slot was last written.
