models:
  - name: revision_slides
    description: One row a slide of any revision. The text is null where the session's role may not see it.
