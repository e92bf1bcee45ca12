models:
  - name: stg_scenes
    description: One row a scene of a manuscript's revision, with its episode.
