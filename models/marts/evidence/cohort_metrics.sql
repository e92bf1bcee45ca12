{{ answer_totals('cohort::text', 'cohort') }}
