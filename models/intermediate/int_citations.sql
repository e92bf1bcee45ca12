select
    markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    markers.is_passage,
    markers.text_id,
    versions.source_id,
    versions.revision_id,
    versions.current_name,
    versions.lineage,
    versions.lineage_at_check,
    case when not versions.is_superseded then standing.slides end as standing_slides,
    case
        when markers.fault is not null then markers.fault
        when flags.run_id is not null and flags.conflicted_for && array['', markers.claim_id] then 'conflicted'
        when flags.run_id is not null and flags.stale_for && array['', markers.claim_id] then 'stale'
        when markers.is_passage then 'supported'
        when versions.is_superseded or standing.text_id is null then 'stale'
        else 'supported'
    end as status,
    -- At check the pinned text stood, by definition. Which flag came with the run does not matter.
    case
        when markers.fault is not null then markers.fault
        when flags.run_id is not null and flags.flagged_at_check_for && array['', markers.claim_id] then 'conflicted'
        when versions.was_superseded then 'stale'
        else 'supported'
    end as status_at_check
from {{ ref('int_markers') }} as markers
left join {{ ref('int_source_versions') }} as versions on markers.version_id = versions.version_id
left join {{ source('ledger', 'standing_text') }} as standing
    on versions.source_id = standing.source_id and markers.text_id = standing.text_id
left join {{ ref('int_flags') }} as flags
    on markers.run_id = flags.run_id and markers.source = flags.source and markers.slide = flags.slide
