models:
  - name: refusals_calibrations
    description: One row a lens whose adoption the ledger would refuse now.
    columns:
      - name: lens_id
        description: The lens.
      - name: reason
        description: The conditions that are not met.
      - name: calibration_id
        description: The entry that is dated too early; null where no adoption would pass.
