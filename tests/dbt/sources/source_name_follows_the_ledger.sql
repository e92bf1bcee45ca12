with rebuilt as (
    select distinct on (name)
        name,
        source_id
    from {{ source('ledger', 'source_version') }}
    order by name asc, seq desc
)

{{ differences('rebuilt', source('ledger', 'source_name')) }}
