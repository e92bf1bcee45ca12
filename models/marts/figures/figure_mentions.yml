models:
  - name: figure_mentions
    description: One row a number that stands beside a figure's phrase in a current slide.
    data_tests:
      - one_row_for:
          arguments: {columns: [figure_id, source, slide, start_char]}
    columns:
      - name: figure_id
        description: The figure.
      - name: source
        description: The source.
      - name: slide
        description: The slide.
      - name: written
        description: The number as it is written, without its unit, such as 2,387 or 1.2만.
      - name: value
        description: Its value, such as 2387 or 12000.
      - name: tolerance
        description: >-
          0, unless the text calls the number approximate (약, about): then half of its last digit
          that is not a trailing zero.
      - name: measured
        description: The figure's true value; null until it is measured.
      - name: differs
        description: abs(value - measured) > tolerance. Null until it is measured. False is good.
      - name: start_char
        description: Where written starts in the slide's text, from 1.
      - name: context
        description: The phrase and the number, with a few words around them.
