models:
  - name: stg_speeches
    description: One row a speech in a scene, with its speaker and its number of words.
