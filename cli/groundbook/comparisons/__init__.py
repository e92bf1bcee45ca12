"""Whether one cohort is better than another, and how much of a cohort is truly supported."""
