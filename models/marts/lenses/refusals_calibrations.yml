models:
  - name: refusals_calibrations
    description: One row a lens whose adoption the ledger would refuse now.
    columns:
      - name: lens_id
        description: The lens.
      - name: reason
        description: The missing gates.
