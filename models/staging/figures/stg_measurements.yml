models:
  - name: stg_measurements
    description: One row a measurement of a figure.
