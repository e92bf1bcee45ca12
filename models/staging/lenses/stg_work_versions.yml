models:
  - name: stg_work_versions
    description: One row a version of a work.
