models:
  - name: slides
    description: One row a slide that can be cited now, so none of a superseded or deleted source.
    data_tests:
      - one_row_for:
          arguments: {columns: [source, slide]}
    columns:
      - name: source
        description: The source's present name.
      - name: slide
        description: Its number, as in [source:slide].
      - name: title
        description: Its title, where the format has one.
      - name: text
        description: All its text, title and notes included; empty for a blank page.
