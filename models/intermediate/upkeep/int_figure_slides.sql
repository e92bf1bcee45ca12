with figures as materialized (
    select * from {{ ref('int_figures') }}
)

select
    figures.*,
    slides.source,
    slides.slide,
    slides.stored_text as text,
    slides.text is not null as is_shown
from figures
cross join
    lateral (
        -- The offset has each figure's pattern compiled once, not once a slide.
        select * from {{ ref('int_slides') }} as found
        where found.stored_text ~* figures.pattern
        offset 0  -- noqa: AM09
    ) as slides
