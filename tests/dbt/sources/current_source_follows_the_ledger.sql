with rebuilt as (
    select distinct on (source_id)
        source_id,
        version_id,
        name,
        revision_id,
        lineage,
        superseded_by
    from {{ source('ledger', 'source_version') }}
    order by source_id asc, seq desc
)

{{ differences('rebuilt', source('ledger', 'current_source')) }}
