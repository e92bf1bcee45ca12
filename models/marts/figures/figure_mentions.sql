select
    figure_id::text as figure_id,
    source::text as source,
    slide::integer as slide,
    written::text as written,
    value::numeric as value,
    tolerance::numeric as tolerance,
    measured::numeric as measured,
    differs::boolean as differs,
    start_char::integer as start_char,
    btrim(regexp_replace(context, '\s+', ' ', 'g'))::text as context
from {{ ref('int_figure_mentions') }}
