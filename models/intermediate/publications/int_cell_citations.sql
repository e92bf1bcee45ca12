-- A citation with both flags is conflicted, which sorts first.
with flagged as (
    select
        steps.run_id,
        steps.version_id,
        steps.slide
    from {{ ref('int_flags') }} as flags
    inner join {{ ref('stg_steps') }} as steps
        on
            (flags.run_id, flags.source, flags.slide) = (steps.run_id, steps.source, steps.slide)
            and coalesce(flags.claim_id = steps.claim_id, true)
    left join {{ ref('int_standing_texts') }} as standing
        on steps.version_id = standing.version_id and steps.text_id = standing.text_id
    where
        steps.state = 'claim_supported'
        and (steps.is_passage or standing.slides is not null)
        and flags.run_id = any(array(select cell.run_id from {{ ref('stg_cell_traces') }} as cell))
    group by steps.run_id, steps.claim_id, steps.version_id, steps.slide
    having min(flags.state) = 'stale'
)

-- depends_on: {{ ref('int_cell_traces') }}
select
    traces.edition_id,
    traces.cell_id,
    sources.name::text as source,
    sources.revision_id,
    traces.slide,
    traces.current_slide,
    traces.rest_text_id,
    coalesce(traces.change, case
        when (traces.run_id, traces.version_id, traces.slide) in (select flagged.* from flagged) then 'flagged'
    end) as change
from {{ ref('stg_cell_traces') }} as traces
inner join {{ ref('stg_current_sources') }} as sources on traces.source_id = sources.source_id
