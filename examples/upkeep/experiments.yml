experiment_id: read-less
metric: eu
direction: higher
baseline: 0.61
min_change: 0.05
plan: Have prompt-b read the two best slides only, and compare the cohorts after a week.
