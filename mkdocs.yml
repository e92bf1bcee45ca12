site_name: Groundbook
site_description: An evidence ledger for work written or judged by AI
strict: true

# With `strict`, each of these fails the build.
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false  # Otherwise every page asks Google for one.
  features: [content.code.copy, navigation.footer, navigation.tabs, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: teal}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal}

extra_css: [manual.css]

plugins:
  - search:
      lang: [en, ko]

markdown_extensions:
  - pymdownx.highlight:
      pygments_lang_class: true
  - pymdownx.superfences
  - toc:
      permalink: true
      # Keeps Hangul in anchors, as GitHub does.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

nav:
  - Start:
      - Welcome: index.md
      - start/install.md
      - start/tutorial.md
      - start/tutorial.ko.md
  - Guides:
      - Check answers:
          - guides/sources.md
          - guides/runs.md
          - guides/support.md
          - guides/desk.md
          - guides/gates.md
          - guides/report.md
      - Connect your agent:
          - guides/logs.md
          - guides/agents.md
          - guides/llm.md
          - guides/ask.md
      - Measure and improve:
          - guides/comparisons.md
          - guides/backlog.md
          - guides/learning.md
      - Publications and notes:
          - guides/publications.md
          - guides/figures.md
          - guides/vault.md
          - guides/edits.md
      - Review manuscripts:
          - guides/lenses.md
          - guides/review.md
          - guides/meetings.md
          - guides/tickets.md
      - Work with the data:
          - guides/records.md
          - guides/queries.md
          - guides/warehouse.md
      - Look after the ledger:
          - guides/people.md
          - guides/database.md
          - guides/backup.md
          - guides/forgetting.md
          - guides/jobs.md
          - guides/scaling.md
  - Reference:
      - reference/glossary.md
      - Lists:
          - reference/commands.md
          - reference/settings.md
          - reference/codes.md
          - reference/thresholds.md
          - reference/limits.md
          - reference/views.md
          - reference/python.md
          - reference/mcp.md
          - reference/routes.md
      - Check answers:
          - reference/sources.md
          - reference/files.md
          - reference/runs.md
          - reference/sentences.md
          - reference/support.md
          - reference/desk.md
          - reference/gates.md
          - reference/report.md
      - Connect your agent:
          - reference/logs.md
          - reference/llm.md
          - reference/ask.md
      - Measure and improve:
          - reference/comparisons.md
          - reference/backlog.md
          - reference/learning.md
      - Publications and notes:
          - reference/publications.md
          - reference/figures.md
          - reference/vault.md
          - reference/edits.md
      - Review manuscripts:
          - reference/lenses.md
          - reference/review.md
          - reference/meetings.md
          - reference/tickets.md
      - Look after the ledger:
          - reference/roles.md
          - reference/database.md
          - reference/forgetting.md
          - reference/jobs.md
  - Design:
      - design/architecture.md
      - design/counting.md
      - design/security.md
      - design/accuracy.md
      - design/performance.md
