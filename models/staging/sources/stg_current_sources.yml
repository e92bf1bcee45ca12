models:
  - name: stg_current_sources
    description: One row a source, with its latest version. A lookup; stg_sources adds what that version says.
