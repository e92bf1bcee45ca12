models:
  - name: int_metric_differences
    description: One row an ordered pair of cohorts and a metric, with the standard error of its difference.
