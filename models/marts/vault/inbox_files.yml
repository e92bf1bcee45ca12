models:
  - name: inbox_files
    description: One row an inbox run and a file that it met.
    data_tests:
      - one_row_for:
          arguments: {columns: [action_id, file]}
    columns:
      - name: action_id
        description: The action, as wiki history shows it.
      - name: vault
        description: The vault's folder.
      - name: file
        description: Where the file was, relative to the vault.
      - name: outcome
        description: filed, set_aside or left.
      - name: reason
        description: Why it was not filed; see table codes.
      - name: detail
        description: The reason in words.
      - name: kind
        description: pdf, pptx, docx, hwpx, hwp, html, notebook, captions, markdown or text.
      - name: language
        description: "ko or en: the language of its source note."
      - name: sha256
        description: SHA-256 of its bytes.
      - name: kept_as
        description: Where it was moved.
      - name: note
        description: Its source note.
      - name: pages
        description: Its pages, slides or sections.
      - name: pages_read
        description: Those that the summary was made from.
      - name: summary_by
        description: rule:extract, or the model as agent:NAME.
      - name: run_id
        description: The summary's run.
      - name: state
        description: >-
          The run's state: applied, undone, interrupted (begun and not ended) or abandoned (taken
          back whole).
