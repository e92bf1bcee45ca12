models:
  - name: stg_withdrawals
    description: One row a withdrawn run.
