{{ answer_totals('created_at::date', 'day') }}
