{% set chars = threshold('memory_mistake_chars') ~ '::integer' -%}

with ranked as (
    select
        *,
        row_number() over (order by awaits_fix or came_back_lately desc, last_on desc, mistakes desc, pattern asc)
            as place,
        count(*) over () as patterns
    from {{ ref('mistake_patterns') }}
)

select
    place::integer as place,
    pattern::text as pattern,
    {%- for column in ['what', 'fix_where'] %}
        (case
            when length({{ column }}) > {{ chars }} then left({{ column }}, {{ chars }} - 1) || '…'
            else {{ column }}
        end)::text as {{ column }},
    {%- endfor %}
    fix_layer::text as fix_layer,
    mistakes::integer as mistakes,
    last_on::date as last_on,
    came_back::boolean as came_back,
    awaits_fix::boolean as awaits_fix,
    greatest(patterns - {{ threshold('memory_mistakes') }}, 0)::integer as left_out
from ranked
where place <= {{ threshold('memory_mistakes') }}
