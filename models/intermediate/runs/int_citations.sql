-- A citation with both flags is conflicted, which sorts first.
select distinct on (markers.run_id, markers.claim_id, markers.source, markers.slide, markers.is_passage, markers.fault)
    markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    markers.is_passage,
    markers.version_id,
    markers.text_id,
    versions.lineage,
    versions.revised_by = markers.recorded_by as is_revised_by_its_recorder,
    case
        when markers.fault is not null then markers.fault
        when flags.state is not null then flags.state
        when markers.is_passage then 'supported'
        when versions.is_superseded or (not versions.is_latest and standing.text_id is null) then 'stale'
        else 'supported'
    end as status,
    markers.fault is null and flags.state is null and versions.was_superseded is not true as stood_as_read
from {{ ref('int_markers') }} as markers
left join {{ ref('int_source_versions') }} as versions on markers.version_id = versions.version_id
left join {{ ref('stg_standing_texts') }} as standing
    on not versions.is_latest and versions.source_id = standing.source_id and markers.text_id = standing.text_id
left join {{ ref('int_flags') }} as flags
    on
        (markers.run_id, markers.source, markers.slide) = (flags.run_id, flags.source, flags.slide)
        and coalesce(markers.claim_id = flags.claim_id, true)
order by markers.run_id, markers.claim_id, markers.source, markers.slide, markers.is_passage, markers.fault, flags.state
