models:
  - name: scenes
    description: One row for each scene of each work's current manuscript.
    columns:
      - name: work_id
        description: The work.
      - name: slide
        description: The scene's place in the manuscript, from 1, and its slide in the source.
      - name: episode
        description: Its episode; null if the manuscript names none.
      - name: title
        description: Its episode and heading, as a location names it.
      - name: text
        description: All of its text.
      - name: revision_id
        description: The revision that holds it.
