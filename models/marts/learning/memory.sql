with slots as (
    select distinct on (slot) * from {{ source('ledger', 'pointer') }}
    order by slot asc, seq desc
)

select
    slots.slot::integer as slot,
    slots.title::text as title,
    slots.text::text as text,
    sources.source::text as source,
    sources.is_citable::boolean as source_exists,
    slots.recorded_at::timestamptz as written_at
from slots
inner join {{ ref('stg_sources') }} as sources on slots.source_id = sources.source_id
where not slots.retired
