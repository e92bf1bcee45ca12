models:
  - name: int_flags
    description: One row a flag that is in force. With no claim_id it is on every citation of the slide in its run.
