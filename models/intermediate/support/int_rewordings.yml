models:
  - name: int_rewordings
    description: One row a sentence and one that it lightly rewords, which humans rejected.
