models:
  - name: int_figure_numbers
    description: One row a figure and a number that could be it, in a text that has its phrase.
