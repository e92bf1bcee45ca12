with steps as (
    select
        run_id,
        version_id,
        text_id,
        slide,
        state
    from {{ ref('stg_steps') }}
    where text_id is not null and state in ('candidate', 'direct_read')

    union all

    select
        run_id,
        version_id,
        text_id,
        slide,
        status as state
    from {{ ref('int_citations') }}
    where status in ('supported', 'conflicted', 'stale')
),

touches as (
    select
        steps.run_id,
        versions.source_id,
        steps.slide,
        standing.slides as standing_slides,
        steps.state
    from steps
    inner join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
    left join {{ ref('int_standing_texts') }} as standing
        on steps.version_id = standing.version_id and steps.text_id = standing.text_id
),

-- A slide that moved counts under its present number.
by_slide as (
    select
        touches.source_id,
        bool_or(touches.state = 'candidate') as is_retrieved,
        bool_or(
            touches.state = 'direct_read' or (touches.state = 'candidate' and runs.reads_basis = 'assumed')
        ) as is_read,
        bool_or(touches.state not in ('candidate', 'direct_read')) as is_cited,
        bool_or(touches.state = 'stale') as is_stale
    from touches
    inner join {{ ref('int_runs') }} as runs on touches.run_id = runs.run_id
    where runs.is_current
    group by touches.source_id, coalesce({{ nearest('touches.standing_slides', 'touches.slide') }}, touches.slide)
)

select
    sources.source::text as source,
    sources.slides::integer as slides,
    (count(*) filter (where by_slide.is_retrieved))::integer as retrieved,
    (count(*) filter (where by_slide.is_read))::integer as read,
    (count(*) filter (where by_slide.is_cited))::integer as cited,
    (count(*) filter (where by_slide.is_stale))::integer as stale
from {{ ref('sources') }} as sources
left join by_slide on sources.source_id = by_slide.source_id
group by sources.source, sources.slides
