models:
  - name: int_vaults
    description: One row a vault, at its present place. Of two at one place, the later one is there.
