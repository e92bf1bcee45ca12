with derivations as (
    select
        source_id,
        origin_id,
        seq,
        count(*) as slides
    from {{ ref('int_slide_layers') }}
    where origin_exists and origin_id <> source_id
    group by source_id, origin_id, seq
),

-- The origin as it was when the slides were mapped, or when their source was last revised if that
-- is later. Revisions are compared by time, which those of one sync share.
grounded as (
    select
        derivations.slides,
        derivations.origin_id,
        derived.source,
        origin.source as origin_source,
        origin.revision_id as now_id,
        origin.is_citable,
        greatest(
            {{ mapped_revision('derivations.origin_id', 'derivations.seq') }},
            (
                select max(met.revision_id) from {{ ref('stg_revisions') }} as met
                where met.source_id = derivations.origin_id and met.recorded_at <= revision.recorded_at
            )
        ) as then_id
    from derivations
    inner join {{ ref('stg_sources') }} as derived on derivations.source_id = derived.source_id
    inner join {{ ref('stg_revisions') }} as revision on derived.revision_id = revision.revision_id
    inner join {{ ref('stg_sources') }} as origin on derivations.origin_id = origin.source_id
),

oldest as (
    select
        source,
        origin_id,
        origin_source,
        now_id,
        is_citable,
        min(then_id) as then_id,
        sum(slides) as slides
    from grounded
    group by source, origin_id, origin_source, now_id, is_citable
),

changes as (
    select
        oldest.*,
        array(
            select was.slide from {{ ref('stg_slides') }} as was
            where
                (oldest.then_id <> oldest.now_id or not oldest.is_citable)
                and was.revision_id = oldest.then_id and was.wording <> sha256('')
                and not exists (
                    select 1 from {{ ref('stg_standing_texts') }} as standing
                    where standing.text_id = was.text_id and standing.source_id = oldest.origin_id and oldest.is_citable
                )
            order by was.slide
        ) as changed_slides
    from oldest
)

select
    changes.source::text as source,
    changes.origin_source::text as origin_source,
    changes.slides::integer as slides,
    revision.number::integer as origin_revision,
    changes.changed_slides::integer[] as changed_slides,
    (cardinality(changes.changed_slides) > 0)::boolean as origin_changed
from changes
inner join {{ ref('stg_revisions') }} as revision on changes.then_id = revision.revision_id
