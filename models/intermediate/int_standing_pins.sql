select
    versions.version_id,
    standing.text_id,
    standing.slides
from {{ ref('int_source_versions') }} as versions
inner join {{ source('ledger', 'standing_text') }} as standing on versions.source_id = standing.source_id
where not versions.is_superseded
