models:
  - name: run_holds
    description: One row a problem of a whole run, which none of its sentences has.
    columns:
      - name: run_id
        description: The run.
      - name: problem
        description: incomplete, omitted_statement, source_changed or forbidden_term.
      - name: detail
        description: Why the reply ended, the statement that was left out, the source, or the term.
