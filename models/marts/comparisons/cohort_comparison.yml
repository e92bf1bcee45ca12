models:
  - name: cohort_comparison
    description: >-
      One row an ordered pair of cohorts and a metric, over first attempts. Filter on both cohorts,
      and it reads only their runs.
    columns:
      - name: cohort_a
        description: The cohort to compare with, such as the old prompt's.
      - name: cohort_b
        description: The cohort that the outcome speaks of.
      - name: position
        description: The metric's place in a listing.
      - name: metric
        description: >-
          first_verified, first_rs, eu or faithfulness, where higher is better; attempts (for each
          question) or declined, where lower is.
      - name: a
        description: The metric in cohort_a, over the answers compared. Null with nothing to divide by.
      - name: b
        description: The same in cohort_b.
      - name: difference
        description: b - a.
      - name: low
        description: >-
          The lower end of the difference's 95% interval. Null with no difference, and for a metric
          that is no yes or no, with under two answers on a side.
      - name: high
        description: Its upper end.
      - name: paired_questions
        description: Questions on which both cohorts' answers have this metric.
      - name: outcome
        description: better or worse, of cohort_b, if the interval leaves out 0; otherwise unclear.
      - name: more_questions
        description: >-
          About how many more questions in each cohort would show a difference of this size four
          times in five. Null unless the outcome is unclear, with an interval and a difference other than 0.
      - name: answers_a
        description: The answers of cohort_a that were compared and have this metric.
      - name: answers_b
        description: The same of cohort_b.
      - name: tier_a
        description: The tier at which cohort_a's answers were judged, or a range such as "wording to local".
      - name: tier_b
        description: The same of cohort_b.
      - name: caveats
        description: >-
          different_tiers if an answer of one cohort was judged at another tier than one of the
          other; partly_judged if faithfulness leaves out statements that have no verdict.
