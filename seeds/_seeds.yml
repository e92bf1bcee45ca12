seeds:
  - name: codes
    description: The meaning and cure of each problem and warning.
    config:
      column_types: {code: text, meaning: text, cure: text}
    columns:
      - name: code
        data_tests: [unique, not_null]
  - name: ledger_rules
    description: The meaning and cure of each rule by which the ledger refuses a row.
    config:
      column_types: {rule: text, meaning: text, cure: text}
    columns:
      - name: rule
        data_tests: [unique, not_null]
  - name: thresholds
    description: Every number that a model compares with.
    config:
      column_types: {name: text, value: numeric, meaning: text}
    columns:
      - name: name
        data_tests: [unique, not_null]
      - name: value
        data_tests: [not_null]
  - name: quantiles
    description: Quantiles of Student's t by degrees of freedom, and with no degrees, of the normal distribution.
    config:
      column_types: {probability: numeric, degrees: integer, value: double precision}
  - name: derived_suffixes
    description: Endings that mark a source as derived from the one without it, after _, - or a space.
    config:
      column_types: {suffix: text}
  - name: codes_ko
    description: The meaning and cure of each code in Korean. `make generated` writes it from the catalogue.
    config:
      column_types: {code: text, meaning: text, cure: text}
    columns:
      - name: code
        data_tests:
          - unique
          - relationships:
              arguments: {to: "ref('codes')", field: code}
  - name: number_words
    description: Words that, in a slide, stand for a number that a sentence writes in digits.
    config:
      column_types: {word: text, value: numeric}
  - name: common_words
    description: Words that a sentence or a question may share with a slide without being about the same thing.
    config:
      column_types: {word: text}
  - name: support_weights
    description: >
      The local judge's logistic regressions, one a column, with each feature's weight. A blank is a
      feature that the column does without. `python -m tests.benchmarks.fit_support` writes it.
    config:
      column_types:
        feature: text
        support: numeric
        contradiction: numeric
        support_across_languages: numeric
        contradiction_across_languages: numeric
    columns:
      - name: feature
        data_tests: [unique, not_null]
