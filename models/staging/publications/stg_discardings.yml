models:
  - name: stg_discardings
    description: One row a draft that was discarded.
