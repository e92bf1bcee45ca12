models:
  - name: stg_figure_holds
    description: One row a sentence that is held for a number or a quotation.
