with flags as (
    select
        steps.run_id,
        steps.source,
        steps.slide,
        steps.state,
        coalesce(steps.claim_id, '') as claim_id,
        steps.recorded_at = runs.recorded_at as came_with_run,
        min(steps.seq) over (partition by steps.run_id, steps.source, steps.slide, steps.state) as first_seq
    from {{ ref('stg_steps') }} as steps
    inner join {{ ref('stg_runs') }} as runs on steps.run_id = runs.run_id
    where steps.state in ('conflicted', 'stale')
),

-- Once a human has lifted a flag, only a human can raise the same one again.
weighed as (
    select
        flags.*,
        coalesce((
            select word.state <> 'lifted'
            from {{ source('ledger', 'evidence_flag') }} as word
            where
                (word.run_id, word.source, word.slide) = (flags.run_id, flags.source, flags.slide)
                and word.by like 'human:%'
                and word.state in (flags.state, 'lifted')
                and word.seq > flags.first_seq
            order by word.seq desc
            limit 1
        ), true) as stands
    from flags
)

select
    run_id,
    source,
    slide,
    array_agg(claim_id) filter (where stands and state = 'conflicted') as conflicted_for,
    array_agg(claim_id) filter (where stands and state = 'stale') as stale_for,
    array_agg(claim_id) filter (where came_with_run) as flagged_at_check_for
from weighed
group by run_id, source, slide
