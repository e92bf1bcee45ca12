with mistakes as (
    select
        *,
        coalesce(happened_on >= min(coalesce(fixed_on, happened_on)) over earlier, false) as came_back
    from {{ source('ledger', 'mistake') }}
    window earlier as (partition by pattern order by happened_on, seq rows between unbounded preceding and 1 preceding)
)

select
    pattern::text as pattern,
    count(*)::integer as mistakes,
    bool_or(came_back)::boolean as came_back,
    (count(*) filter (where came_back))::integer as after_fix,
    min(happened_on)::date as first_on,
    max(happened_on)::date as last_on,
    {%- for column in ['what', 'fix_layer', 'fix_where'] %}
        (array_agg({{ column }} order by happened_on desc, seq desc))[1]::text as {{ column }},
    {%- endfor %}
    bool_or(came_back and current_date - happened_on <= {{ threshold('mistake_recent_days') }})::boolean
        as came_back_lately
from mistakes
group by pattern
