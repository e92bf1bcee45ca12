-- depends_on: {{ ref('int_figure_matches') }}
with mentions as (
    select
        matches.*,
        sources.source,
        slide.slide,
        figures.measured,
        {{ is_shown('matches.text_id') }} as is_shown
    from {{ ref('stg_figure_matches') }} as matches
    inner join {{ ref('int_figures') }} as figures on matches.figure_id = figures.figure_id
    inner join {{ ref('stg_slide_numbers') }} as slide on matches.text_id = slide.text_id
    inner join {{ ref('stg_sources') }} as sources on slide.revision_id = sources.revision_id
    where sources.is_citable
)

-- Compared here, since the number is part of a text that the role may not see.
select
    figure_id,
    source,
    slide,
    case when is_shown then written end as written,
    case when is_shown then value end as value,
    case when is_shown then tolerance end as tolerance,
    measured,
    start_char,
    case when is_shown then context end as context,
    abs(value - measured) > tolerance as differs,
    max(value - tolerance) over its_figure > min(value + tolerance) over its_figure as has_conflict
from mentions
window its_figure as (partition by figure_id)
