models:
  - name: stg_figure_matches
    description: The rows of int_figure_matches, as their lookup holds them.
