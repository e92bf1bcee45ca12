with markers as not materialized (
    select
        markers.run_id,
        markers.claim_id,
        markers.slide,
        versions.source_id,
        versions.revision_id,
        versions.current_name,
        (
            select as_read.wording from {{ ref('stg_stored_texts') }} as as_read
            where as_read.text_id = markers.text_id
        ) as wording
    from {{ ref('int_markers') }} as markers
    inner join {{ ref('int_source_versions') }} as versions on markers.version_id = versions.version_id
),

-- Each warning needs a second revision, so a citation of a first one is settled at once.
weighed as (
    select
        markers.*,
        runs.key is not null and exists (
            select 1 from markers as earlier
            where
                earlier.run_id = (
                    select attempt.run_id from {{ ref('stg_runs') }} as attempt
                    where
                        attempt.key = runs.key
                        and (attempt.attempted_at, attempt.seq) < (runs.attempted_at, runs.seq)
                    order by attempt.attempted_at desc, attempt.seq desc
                    limit 1
                )
                and (earlier.source_id, earlier.slide) = (markers.source_id, markers.slide)
                and earlier.wording <> markers.wording
        ) as is_repointed,
        runs.created_at < met.recorded_at and exists (
            select 1
            from {{ ref('stg_revisions') }} as newer
            inner join {{ ref('stg_revisions') }} as older
                on newer.source_id = older.source_id and newer.number = older.number + 1
            inner join {{ ref('stg_slides') }} as replaced on older.revision_id = replaced.revision_id
            where
                newer.source_id = markers.source_id
                and newer.number <= met.number
                and newer.recorded_at > runs.created_at
                and replaced.slide = markers.slide
                and replaced.wording <> markers.wording
        ) as predates_change
    from markers
    inner join {{ ref('stg_revisions') }} as met on markers.revision_id = met.revision_id
    inner join {{ ref('stg_runs') }} as runs on markers.run_id = runs.run_id
    where met.number > 1
)

select
    weighed.run_id::text as run_id,
    weighed.claim_id::text as claim_id,
    weighed.current_name::text as source,
    weighed.slide::integer as slide,
    warnings.warning::text as warning
from weighed
cross join
    unnest(
        array['repointed', 'predates_change'], array[weighed.is_repointed, weighed.predates_change]
    ) as warnings (warning, applies)
where warnings.applies
