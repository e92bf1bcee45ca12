select
    sources.source::text as source,
    revision.number::integer as revision,
    revision.recorded_at::timestamptz as revised_at,
    changes.slides::integer as slides,
    changes.unchanged::integer as unchanged,
    changes.moved::integer as moved,
    changes.new::integer as new,
    changes.gone::integer as gone,
    revision.revision_id::integer as revision_id
from {{ ref('stg_revisions') }} as revision
inner join {{ ref('stg_sources') }} as sources on revision.source_id = sources.source_id
left join {{ ref('stg_revisions') }} as previous
    on revision.source_id = previous.source_id and revision.number = previous.number + 1
cross join lateral (
    with wordings as (
        select
            count(*) filter (where revision_id = revision.revision_id) as now_count,
            count(*) filter (where revision_id = previous.revision_id) as before_count,
            count(*) - count(distinct slide) as in_place
        from {{ ref('stg_slides') }}
        where revision_id in (revision.revision_id, previous.revision_id)
        group by wording
    )

    select
        coalesce(sum(now_count), 0) as slides,
        coalesce(sum(in_place), 0) as unchanged,
        coalesce(sum(least(now_count, before_count) - in_place), 0) as moved,
        coalesce(sum(greatest(now_count - before_count, 0)), 0) as new,
        coalesce(sum(greatest(before_count - now_count, 0)), 0) as gone
    from wordings
) as changes
