models:
  - name: stg_named_scenes
    description: One row a human's verdict, with the scenes that it names. A lookup.
