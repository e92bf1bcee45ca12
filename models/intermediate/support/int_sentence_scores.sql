with weighed as (
    select
        run_id,
        claim_id,
        tier,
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
                and contradiction >= (select limits.hold_from from {{ ref('support_thresholds') }} as limits)
                then 'unsupported'
        end) as objection,
        tier <> 'wording'
        and score < (select limits.doubt_below from {{ ref('support_thresholds') }} as limits) as is_doubtful
    from {{ ref('stg_sentence_scores') }}
)

-- The deepest tier counts. An agent's own score ends when a trusted role reads the run, unless it holds.
select distinct on (weighed.run_id, weighed.claim_id) weighed.*
from weighed
where
    not weighed.is_provisional or weighed.objection is not null or not exists (
        select 1 from {{ ref('stg_run_readings') }} as reading
        where reading.run_id = weighed.run_id
    )
order by
    weighed.run_id asc, weighed.claim_id asc, {{ depth_of('weighed.tier') }} desc,
    weighed.is_provisional asc, weighed.seq desc
