with flags as not materialized (
    select * from {{ ref('stg_steps') }}
    where state in ('conflicted', 'stale')
)

select
    flags.run_id,
    flags.claim_id,
    flags.source,
    flags.slide,
    flags.state
from flags
-- Once a human has lifted a flag, only a human can raise the same one again.
where coalesce((
    select word.state <> 'lifted'
    from {{ ref('stg_flags') }} as word
    where
        (word.run_id, word.source, word.slide) = (flags.run_id, flags.source, flags.slide)
        and word.by like 'human:%'
        and word.state in (flags.state, 'lifted')
        and word.seq > (
            select min(raised.seq) from flags as raised
            where
                (raised.run_id, raised.source, raised.slide, raised.state)
                = (flags.run_id, flags.source, flags.slide, flags.state)
        )
    order by word.seq desc
    limit 1
), true)
