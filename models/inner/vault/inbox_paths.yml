models:
  - name: inbox_paths
    description: One row a file that a standing inbox run made, which a lint judges wherever it is.
