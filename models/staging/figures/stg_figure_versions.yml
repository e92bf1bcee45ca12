models:
  - name: stg_figure_versions
    description: One row a version of a figure.
