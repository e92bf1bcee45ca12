- experiment_id: read-less
  metric: eu
  direction: higher
  baseline_cohort: prompt-a
  cohort: prompt-b
  min_change: 0.05
  plan: Have prompt-b read the two best slides only, and compare the cohorts after a week.
- experiment_id: shorter-quiz
  metric: pass rate of the class
  direction: higher
  baseline: 0.61
  min_change: 0.05
  plan: Ask ten questions instead of twenty.
