{{ final_vote(
    ref('int_support_votes'), ['run_id', 'claim_id', 'question'], 'bool_or(agent_role is null) as has_trusted_vote'
) }}
