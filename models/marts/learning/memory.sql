with recursive slots as (
    select distinct on (slot) * from {{ ref('stg_pointers') }}
    order by slot asc, seq desc
),

-- From the source that was named, through each note that it was merged into.
followed as (
    select
        slot,
        source_id,
        array[source_id] as met
    from slots
    where not retired

    union all

    select
        followed.slot,
        heirs.heir_id as source_id,
        followed.met || heirs.heir_id as met
    from followed
    inner join {{ ref('int_source_heirs') }} as heirs on followed.source_id = heirs.source_id
    where heirs.heir_id <> all(followed.met)
),

reached as (
    select distinct on (slot) * from followed
    order by slot asc, cardinality(met) desc
)

select
    slots.slot::integer as slot,
    slots.title::text as title,
    slots.text::text as text,
    sources.source::text as source,
    sources.is_citable::boolean as source_exists,
    slots.recorded_at::timestamptz as written_at
from slots
inner join reached on slots.slot = reached.slot
inner join {{ ref('stg_sources') }} as sources on reached.source_id = sources.source_id
