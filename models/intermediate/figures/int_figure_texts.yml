models:
  - name: int_figure_texts
    description: One row a figure and a text of any slide, past or present, that has its phrase.
