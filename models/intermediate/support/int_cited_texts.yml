models:
  - name: int_cited_texts
    description: One row a sentence and a slide or passage that it cites, with its text as it was read.
