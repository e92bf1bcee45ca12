models:
  - name: attention
    description: One row a kind of thing that needs attention. None is good.
    columns:
      - name: subject
        description: What it is about.
      - name: code
        description: What is wrong.
      - name: items
        description: How many.
      - name: example
        description: One of them.
      - name: meaning
        description: The code's meaning.
        data_tests:
          - not_null
      - name: cure
        description: What to do.
      - name: see
        description: The command that lists them.
