models:
  - name: int_editions
    description: One row a published edition or the newest draft, numbered, with the one before it.
