models:
  - name: work_revisions
    description: One row a work, with its source and the latest revision of that.
