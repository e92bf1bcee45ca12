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
          uncited, any status other than supported, mixed_lineage, forbidden_term, forgotten, and after
          a check with strict figures unmatched_number and unmatched_quotation. Empty is good.
      - name: warnings
        description: >-
          Its rows of citation_warnings and figure_warnings, each as "code: subject".
      - name: is_exempt
        description: Whether it is uncited, and a human or a settled vote says that it may be.
      - name: is_faithful
        description: Whether its judges found it supported; null if unjudged or tied.
