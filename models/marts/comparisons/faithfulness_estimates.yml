models:
  - name: faithfulness_estimates
    description: >-
      One row a cohort: the share of its statements that humans would find supported, from the
      judge's scores on all of them, corrected by humans' verdicts on a random sample (PPI++).
    columns:
      - name: cohort
        description: The cohort; null for the runs that name none.
        data_tests: [unique]
      - name: estimate
        description: >-
          verdicts_alone + judge_weight * (mean score without a verdict - mean score with one). Null
          under fewest_sample_verdicts, or with more than skipped_sample_share skipped. Higher is better.
      - name: low
        description: The lower end of its 95% interval. Null where the estimate is.
      - name: high
        description: The upper end.
      - name: verdicts
        description: The drawn sentences that count.
      - name: drawn
        description: The sentences in the sample.
      - name: waiting
        description: Those that wait for a verdict.
      - name: skipped
        description: Those that were skipped.
      - name: population
        description: The statements that the latest draw was made from. Null before the first.
      - name: drawn_at
        description: When that was. The estimate says nothing of later answers.
      - name: verdicts_alone
        description: Supported / verdicts. Null where the estimate is.
      - name: judge_alone
        description: The judge's mean score over the population, uncorrected. Null before the first draw.
      - name: judge_weight
        description: How far the estimate leans on the judge, from 0 to 1. Null where the estimate is.
      - name: verdicts_for_unit_width
        description: >-
          verdicts * (high - low)². Divided by the square of a wanted width, it gives the verdicts
          that this takes. With no estimate it is the worst case.
      - name: verdicts_worth
        description: How many verdicts would be as precise with no judge. Null where the estimate is.
