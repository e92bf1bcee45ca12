models:
  - name: sentences
    description: One row a sentence.
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: "The sentence's id in its run: its position, unless the writer chose one."
      - name: position
        description: Its place in the answer, from 1.
        data_tests:
          - not_null
      - name: text
        description: The sentence, markers included.
      - name: is_cited
        description: Whether it has a marker, whatever that leads to.
      - name: is_supported
        description: Whether at least one of its citations has status supported.
      - name: problems
        description: >-
          uncited, the status of each citation that fails, and what a tier, a judge, a lineage or a banned
          term holds against it. Table codes explains each. Empty is good.
      - name: warnings
        description: >-
          Its rows of citation_warnings and figure_warnings, each as "code: subject".
      - name: is_exempt
        description: Whether it states nothing, or is uncited and a settled vote says that it may be.
      - name: is_faithful
        description: Whether its judges found it supported; null if unjudged or tied.
      - name: support_score
        description: >-
          From 0 to 1, how likely the deepest tier finds it that the cited texts say so. Null if not judged.
          A human's verdict does not change it. Higher is better.
      - name: support_basis
        description: >-
          Who had the last word on its support: markers, wording, local, model or human.
      - name: is_in_doubt
        description: >-
          Whether the judge neither holds it nor finds it supported, and nobody has decided since.
      - name: support_excerpt
        description: >-
          The words of the cited text that best support or contradict it.
      - name: states_nothing
        description: >-
          Whether it is a greeting, a lead-in or the like, only says that there is no answer, or was exempted
          by a human. It is then in neither side of rs.
