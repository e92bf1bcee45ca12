{{ answer_totals('cohort::text', 'cohort', first_attempts=true) }}
