models:
  - name: int_shared_texts
    description: Each two works, both ways round, of which one has had most of the other's text.
