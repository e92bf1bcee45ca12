with steps as (
    select
        run_id::text as run_id,
        claim_id::text as claim_id,
        state,
        source::text as source,
        slide::integer as slide,
        is_passage,
        version_id,
        text_id,
        seq,
        recorded_at,
        recorded_by
    from {{ ref('stg_steps') }}

    union all

    select
        run_id::text as run_id,
        claim_id::text as claim_id,
        'loose_marker' as state,
        source::text as source,
        slide::integer as slide,
        is_passage,
        version_id,
        text_id,
        seq,
        recorded_at,
        recorded_by
    from {{ ref('stg_loose_markers') }}
)

select
    steps.run_id::text as run_id,
    steps.seq::bigint as seq,
    steps.state::text as step,
    steps.claim_id::text as claim_id,
    steps.source::text as source,
    steps.slide::integer as slide,
    steps.is_passage::boolean as is_passage,
    versions.current_name::text as current_source,
    (case
        when not versions.is_superseded then {{ nearest('standing.slides', 'steps.slide') }}
    end)::integer as current_slide,
    revision.number::integer as revision,
    revision.recorded_at::timestamptz as revised_at,
    met.location::text as location,
    met.file_sha256::text as file_sha256,
    met.first_slide::integer as first_slide,
    encode(as_read.sha256, 'hex')::text as text_sha256,
    (case when {{ is_shown('as_read.text_id') }} then as_read.stored_text end)::text as text,
    steps.recorded_at::timestamptz as recorded_at,
    steps.recorded_by::text as recorded_by
from steps
left join {{ ref('stg_source_versions') }} as met on steps.version_id = met.version_id
left join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
left join {{ ref('stg_revisions') }} as revision on met.revision_id = revision.revision_id
left join {{ ref('stg_stored_texts') }} as as_read on steps.text_id = as_read.text_id
left join {{ ref('stg_standing_texts') }} as standing
    on met.source_id = standing.source_id and steps.text_id = standing.text_id
