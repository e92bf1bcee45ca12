# The contract of this vault: what `groundbook inbox` does, and by what it is judged.
# Every field above `conventions` is required. Paths are relative to the vault.

goal: Keep each file that arrives as it came, and give it a source note that cites its pages.

trigger:
  folder: 00-inbox
  kinds: [pdf, pptx, docx, hwpx, hwp, html, notebook, captions, markdown, text]

context:
  folders:
    sources: 10-sources
    originals: 10-sources/originals
    knowledge: 20-knowledge
    context: 30-context
    procedures: 50-procedures
    actions: 60-actions
    evaluation: 70-evaluation
    outputs: 80-outputs
    set_aside: 00-inbox/set-aside
  inventory: 10-sources/inventory.md
  related_notes: 3  # the most knowledge notes that a source note links to
  summary_sentences: 5
  model_chars: 8000  # how much of a document a model gets in one request

# The first route that matches decides. It may match on name (a pattern), kind and language
# (ko or en). `to` and `originals` are each a path, or the name of a folder above.
route:
  # - {name: "meeting*", to: 10-sources/meetings, originals: 10-sources/meetings/originals}
  - {name: "*", to: sources, originals: originals}

criteria:
  checks: [originals, front_matter, headings, links, inventory, summaries]
  # One entry a required heading, with the spellings that count. A run writes its summary, or its
  # result, under the first entry.
  headings:
    source:
      - [요약, Summary]
    log:
      - [결과, Result]

approval:
  run_by: [anyone]  # or actors and their tags, such as [human, "cron:nightly"]
  link_back: false  # may a run add a link to its source note at the end of a knowledge note?

repair:
  model_retries: 1
  extract_if_model_fails: true  # if false, the file stays in the inbox
  add_missing_headings: true  # as empty sections; if false, the run fails until you add them
