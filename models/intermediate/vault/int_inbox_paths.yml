models:
  - name: int_inbox_paths
    description: One row a file that a standing inbox run made, which is all that can fail that run.
