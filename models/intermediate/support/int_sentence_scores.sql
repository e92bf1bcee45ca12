with weighed as (
    select
        run_id::text as run_id,
        claim_id::text as claim_id,
        tier::text as tier,
        is_provisional,
        says,
        score,
        excerpt_text_id,
        excerpt_start,
        excerpt_end,
        better_text_id,
        seq,
        coalesce(problem, case
            when
                tier <> 'wording'
                and contradiction >= (select limits.hold_from from {{ ref('int_support_thresholds') }} as limits)
                then 'unsupported'
        end) as objection,
        tier <> 'wording'
        and score < (select limits.doubt_below from {{ ref('int_support_thresholds') }} as limits) as is_doubtful
    from {{ source('ledger', 'sentence_score') }}
)

-- The deepest tier counts. An agent's own score gives way to any trusted one, unless it holds.
select distinct on (run_id, claim_id) *
from weighed
order by
    run_id asc, claim_id asc, is_provisional and objection is null asc,
    {{ depth_of('tier') }} desc, is_provisional asc, seq desc
