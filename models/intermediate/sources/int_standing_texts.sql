select
    versions.version_id,
    standing.text_id,
    standing.slides
from {{ ref('int_source_versions') }} as versions
inner join {{ ref('stg_standing_texts') }} as standing on versions.source_id = standing.source_id
where not versions.is_superseded
