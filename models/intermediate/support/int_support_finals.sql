{{ final_vote(ref('int_support_votes'), ['run_id', 'claim_id', 'question']) }}
