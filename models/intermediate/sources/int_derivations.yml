models:
  - name: int_derivations
    description: One row a source that seems to derive from another, with the best reason.
