models:
  - name: inbox_verdicts
    description: >-
      One row a standing inbox run and criterion, by the vault's latest lint. A receipt keeps
      these rows as they were.
    data_tests:
      - one_row_for:
          arguments: {columns: [action_id, criterion]}
    columns:
      - name: action_id
        description: The action, as wiki history shows it.
      - name: criterion
        description: originals, front_matter, headings, links, inventory or summaries.
      - name: verdict
        description: fail with any offender, not_tested with nothing judged, else pass.
      - name: judged
        description: Files that the run made and the criterion applies to.
      - name: offenders
        description: The path, code and detail of each fault in those files.
