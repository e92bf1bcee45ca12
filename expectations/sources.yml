name: sources
expectations:
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: band_overlap
      formula: stretches of numbers claimed by two sources with one numbering label = 0
      view: band_overlaps
      over: number_bands
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: missing_origin
      formula: knowledge slides whose origin is unnamed or does not exist = 0
      view: slide_layers
      where: layer = 'knowledge' and not origin_exists
      over: {view: slide_layers, where: layer = 'knowledge'}
  - type: expect_column_values_to_be_between
    kwargs: {column: slides, min_value: 1}
    meta:
      criterion: missed_range
      formula: mapped ranges that hold none of their source's slides = 0
      view: mapped_ranges
  - type: expect_table_row_count_to_equal
    kwargs: {value: 0}
    meta:
      criterion: changed_origin
      formula: derived sources whose origin has had slides reworded or removed since they were revised or mapped = 0
      view: derived_sources
      where: origin_changed
      over: derived_sources
