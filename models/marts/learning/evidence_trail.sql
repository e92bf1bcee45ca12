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
    from {{ source('ledger', 'evidence_state') }}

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
    from {{ source('ledger', 'loose_marker') }}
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
    encode(pinned.sha256, 'hex')::text as text_sha256,
    (case when {{ is_shown('pinned.text_id') }} then pinned.text end)::text as text,
    steps.recorded_at::timestamptz as recorded_at,
    steps.recorded_by::text as recorded_by
from steps
left join {{ source('ledger', 'source_version') }} as met on steps.version_id = met.version_id
left join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
left join {{ source('ledger', 'revision') }} as revision on met.revision_id = revision.revision_id
left join {{ source('ledger', 'slide_text') }} as pinned on steps.text_id = pinned.text_id
left join {{ source('ledger', 'standing_text') }} as standing
    on met.source_id = standing.source_id and steps.text_id = standing.text_id
