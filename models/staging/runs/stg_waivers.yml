models:
  - name: stg_waivers
    description: One row a waiver, with the problems that it covers.
