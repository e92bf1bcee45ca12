models:
  - name: citation_warnings
    description: One row a citation and a reason to look at it again. A warning holds nothing.
    columns:
      - name: run_id
        description: The run.
      - name: claim_id
        description: The sentence.
      - name: source
        description: The source's present name.
      - name: slide
        description: The number as cited.
      - name: warning
        description: >-
          repointed (other text than in the previous attempt) or predates_change (the slide
          changed between the run's created_at and its recording).
