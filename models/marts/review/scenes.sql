select
    works.work_id::text as work_id,
    slides.slide::integer as slide,
    scene.episode::integer as episode,
    slides.title::text as title,
    slides.text::text as text,
    works.revision_id::integer as revision_id
from {{ ref('int_works') }} as works
inner join {{ ref('stg_scenes') }} as scene on works.revision_id = scene.revision_id
inner join {{ ref('stg_slides') }} as slides on scene.revision_id = slides.revision_id and scene.slide = slides.slide
