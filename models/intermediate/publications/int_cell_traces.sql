-- depends_on: {{ ref('int_slide_changes') }}
with changes as not materialized (
    select * from {{ ref('stg_slide_changes') }}
),

-- A cell rests on what it cited, or on what had become of that when a human last kept it.
rested as (
    select
        cites.*,
        rest.slide as rest_slide,
        rest.text_id as rest_text_id,
        cited.wording,
        coalesce((
            select met.revision_id is null or met.superseded_by is not null
            from {{ ref('stg_source_versions') }} as met
            where met.source_id = cites.source_id and met.seq < cites.confirmed_seq
            order by met.seq desc
            limit 1
        ), false) as was_given_up
    from {{ ref('int_cell_slides') }} as cites
    inner join {{ ref('stg_stored_texts') }} as cited on cites.text_id = cited.text_id
    left join changes
        on
            (cites.cited_revision_id, cites.confirmed_revision_id, cites.slide)
            = (changes.old_id, changes.new_id, changes.old_slide)
    left join lateral (
        select * from {{ ref('stg_slides') }} as slides
        where
            slides.revision_id = cites.confirmed_revision_id
            and (slides.wording = cited.wording or slides.slide = changes.new_slide)
        order by abs(slides.slide - cites.slide), slides.slide
        limit 1
    ) as rest on true
)

select
    rested.edition_id,
    rested.cell_id,
    rested.run_id,
    rested.source_id,
    rested.version_id,
    rested.slide,
    rested.wording,
    rested.rest_text_id,
    case
        when sources.is_citable
            then coalesce({{ nearest('standing.slides', 'rested.rest_slide') }}, changes.new_slide)
    end as current_slide,
    case
        when sources.is_citable and standing.text_id is not null then null
        when rested.rest_text_id is null or rested.was_given_up then null
        when sources.superseded_by is not null then 'superseded'
        when changes.new_slide is not null then 'reworded'
        else 'gone'
    end as change
from rested
inner join {{ ref('stg_sources') }} as sources on rested.source_id = sources.source_id
left join {{ ref('stg_standing_texts') }} as standing
    on rested.source_id = standing.source_id and rested.rest_text_id = standing.text_id
left join changes
    on
        (rested.confirmed_revision_id, sources.revision_id, rested.rest_slide)
        = (changes.old_id, changes.new_id, changes.old_slide)
