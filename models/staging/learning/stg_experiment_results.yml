models:
  - name: stg_experiment_results
    description: One row a value that was measured for an experiment.
