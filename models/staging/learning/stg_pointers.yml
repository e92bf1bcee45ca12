models:
  - name: stg_pointers
    description: One row each time that a slot of the memory was written or retired.
