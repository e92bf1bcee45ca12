models:
  - name: int_figure_mentions
    description: One row a match on a current slide, compared with the measurement and the others.
