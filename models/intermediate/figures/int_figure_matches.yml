models:
  - name: int_figure_matches
    description: >-
      One row a figure and the number closest to a place in a text where its phrase stands. Lookup
      figure_match holds these rows.
