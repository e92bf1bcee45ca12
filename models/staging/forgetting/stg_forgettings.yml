models:
  - name: stg_forgettings
    description: One row a run or a source that was forgotten. run_id is null for a source.
