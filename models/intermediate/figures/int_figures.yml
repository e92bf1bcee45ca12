models:
  - name: int_figures
    description: One row a figure that is not retired, with its pattern and standing measurement.
