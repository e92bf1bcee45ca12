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

-- The deepest tier counts. An agent's own score ends when a trusted role reads the run, unless it holds.
select distinct on (weighed.run_id, weighed.claim_id) weighed.*
from weighed
where
    not weighed.is_provisional or weighed.objection is not null or not exists (
        select 1 from {{ source('ledger', 'run_reading') }} as reading
        where reading.run_id = weighed.run_id
    )
order by
    weighed.run_id asc, weighed.claim_id asc, {{ depth_of('weighed.tier') }} desc,
    weighed.is_provisional asc, weighed.seq desc
