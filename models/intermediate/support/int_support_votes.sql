with ballots as (
    select
        support.run_id::text as run_id,
        support.claim_id::text as claim_id,
        asked.question,
        support.judge::text as judge,
        support.vote,
        case when asked.is_yes then 'yes' else 'no' end as answer,
        support.reason::text as reason,
        support.judged_at,
        support.recorded_at,
        support.seq
    from {{ source('ledger', 'support') }} as support
    cross join
        lateral (
            values ('supported', support.supported), ('needs_citation', support.needs_citation)
        ) as asked (question, is_yes)
    where asked.is_yes is not null
)

{{ counted_votes('ballots', ['run_id', 'claim_id', 'question']) }}
