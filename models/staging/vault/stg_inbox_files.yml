models:
  - name: stg_inbox_files
    description: One row a file that an inbox run met.
