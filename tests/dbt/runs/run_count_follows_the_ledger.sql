{{ differences(ref('int_run_counts'), source('ledger', 'run_count')) }}
