models:
  - name: stg_lens_versions
    description: One row a version of a lens.
