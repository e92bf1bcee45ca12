models:
  - name: stg_texts
    description: One row a stored text. The text is null where the session's role may not see it.
