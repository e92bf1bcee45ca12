models:
  - name: int_reads
    description: One row a slide or passage that a run read, logged or assumed, and that has text.
