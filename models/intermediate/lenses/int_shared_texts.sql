with pairs as (
    select distinct
        own.source_id,
        other.source_id as other_source_id
    from {{ ref('stg_shared_texts') }} as counted
    inner join {{ ref('stg_text_prints') }} as own on counted.revision_id = own.revision_id
    inner join {{ ref('stg_text_prints') }} as other on counted.other_revision_id = other.revision_id
    where counted.shared > counted.of_shorter * {{ threshold('same_series_share') }}
),

sources as (
    select * from pairs
    union
    select
        other_source_id,
        source_id
    from pairs
    union
    select
        source_id,
        source_id as other_source_id
    from {{ ref('stg_work_versions') }}
)

select distinct
    own.work_id,
    other.work_id::text as other_work_id
from sources
inner join {{ ref('stg_work_versions') }} as own on sources.source_id = own.source_id
inner join {{ ref('stg_work_versions') }} as other on sources.other_source_id = other.source_id
where own.work_id <> other.work_id
