models:
  - name: int_cohorts
    description: One row a cohort that has an answer; null for the answers that name none.
  - name: int_first_attempts
    description: One row a key's first attempt within a cohort, with what a comparison counts of it.
  - name: int_question_pairs
    description: >-
      One row an ordered pair of cohorts and a question of either, with each side's first attempt.
      If enough questions are shared, only those are compared.
  - name: int_metric_differences
    description: One row an ordered pair of cohorts and a metric, with the standard error of its difference.
  - name: int_sample_runs
    description: The answers that a sample is drawn from, which are each key's last attempt within a cohort.
  - name: int_sample_sentences
    description: The sentences that can be drawn, with the judge's score or a stand-in for it.
  - name: int_latest_draws
    description: One row a cohort that was drawn from, with its latest draw.
  - name: int_drawn_sentences
    description: One row a sentence of a cohort's latest draw, with what humans made of it.
  - name: int_sample_estimates
    description: One row a cohort that was drawn from, with its prediction-powered estimate.
