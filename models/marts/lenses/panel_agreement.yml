models:
  - name: panel_agreement
    description: >-
      One row a kind of judge: its agreement over all lenses.
    columns:
      - name: judge_kind
        description: human, rule or agent (cron counts as an agent).
      - name: items
        description: Pairs of work and lens with two or more yes/no ratings.
      - name: fleiss_kappa
        description: >-
          1 - mean share of an item's pairs of ratings that disagree / 2pq, where p and q are the
          shares of yes and no among all ratings. Null with no item or one class only. Higher is
          better.
      - name: krippendorff_alpha
        description: >-
          Nominal: 1 - (Y + N - 1) * sum(y * n / (y + n - 1)) / (Y * N), with y and n an item's yes
          and no ratings, and Y and N their sums. Null with no item or one class only. Higher is
          better.

unit_tests:
  - name: an_undefined_statistic_is_null
    model: panel_agreement
    given:
      - input: ref('int_rated_items')
        format: csv
        rows: |
          judge_kind,yeses,noes
          human,2,0
          human,0,2
          agent,3,0
          rule,,
    expect:
      rows:
        - {judge_kind: human, items: 2, fleiss_kappa: 1, krippendorff_alpha: 1}
        - {judge_kind: agent, items: 1, fleiss_kappa: null, krippendorff_alpha: null}
        - {judge_kind: rule, items: 0, fleiss_kappa: null, krippendorff_alpha: null}
