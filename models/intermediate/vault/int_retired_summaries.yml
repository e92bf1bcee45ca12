models:
  - name: int_retired_summaries
    description: One row a summary whose inbox run is undone or was taken back, so that no gate counts it.
