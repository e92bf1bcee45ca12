with sources as (
    select
        source_id,
        source,
        count(*) filter (where stored_text <> '') as slides
    from {{ ref('int_slides') }}
    group by source_id, source
),

by_name as (
    select
        sources.source_id,
        origin.source_id as origin_id,
        1 as strength,
        0::double precision as share,
        format('its name is %s with the suffix %s', origin.source, suffixes.suffix) as reason
    from sources
    inner join {{ ref('derived_suffixes') }} as suffixes
        on lower(right(sources.source, length(suffixes.suffix))) = suffixes.suffix
    inner join sources as origin
        on
            origin.source = rtrim(left(sources.source, -length(suffixes.suffix)), ' _-')
            and substr(sources.source, length(origin.source) + 1, 1) in (' ', '_', '-')
),

citing as (
    select
        slides.source_id,
        named.source_id as origin_id,
        count(distinct slides.slide) as slides
    from {{ ref('int_slides') }} as slides
    cross join regexp_matches(slides.stored_text, '[[［;,] *([^][［］;,:：]+)[:：] *[0-9０-９]', 'g') as marker (parts)
    inner join {{ ref('stg_source_names') }} as named on named.name = btrim(marker.parts[1])
    where named.source_id <> slides.source_id
    group by slides.source_id, named.source_id
),

by_content as (
    {%- for evidence, strength, weight, verb in [
        ('citing', 2, 'slides', 'cite'), (ref('int_restatements'), 3, 'found', 'restate')
    ] %}
        select
            sources.source_id,
            evidence.origin_id,
            {{ strength }} as strength,
            {{ ratio('evidence.' ~ weight, 'sources.slides') }} as share,
            format('%s of its %s slides {{ verb }} %s', evidence.slides, sources.slides, origin.source) as reason
        from {{ evidence }} as evidence
        inner join sources on evidence.source_id = sources.source_id
        inner join sources as origin on evidence.origin_id = origin.source_id
        where evidence.slides > sources.slides * {{ threshold('derived_slide_share') }}
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
),

signs as (
    select * from by_name
    union all
    select * from by_content
),

-- Where two sources each seem to derive from the other: the stronger sign, the fuller
-- containment, and last the one that was added later.
directed as (
    select distinct on (least(source_id, origin_id), greatest(source_id, origin_id)) *
    from signs
    order by
        least(source_id, origin_id), greatest(source_id, origin_id),
        strength asc, round(share::numeric, 9) desc, source_id desc
)

select distinct on (source_id)
    source_id,
    origin_id,
    reason
from directed
order by source_id asc, strength asc, share desc, origin_id asc
