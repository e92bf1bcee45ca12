with fixes as (
    select distinct on (pattern)
        *,
        min(fixed_on) over (partition by pattern) as first_fixed_on
    from {{ ref('int_fixes') }}
    order by pattern asc, fixed_on desc, seq desc
),

-- Dates cannot tell which came first on the day of a fix, so only a later day counts.
mistakes as (
    select
        mistake.pattern,
        mistake.what,
        mistake.happened_on,
        mistake.seq,
        fixes.fix_layer,
        fixes.fix_where,
        fixes.fixed_on,
        coalesce(mistake.happened_on > fixes.first_fixed_on, false) as came_back
    from {{ ref('stg_mistakes') }} as mistake
    left join fixes on mistake.pattern = fixes.pattern
)

select
    pattern::text as pattern,
    count(*)::integer as mistakes,
    bool_or(came_back)::boolean as came_back,
    (count(*) filter (where came_back))::integer as after_fix,
    min(happened_on)::date as first_on,
    max(happened_on)::date as last_on,
    (array_agg(what order by happened_on desc, seq desc))[1]::text as what,
    fix_layer::text as fix_layer,
    fix_where::text as fix_where,
    bool_or(came_back and current_date - happened_on <= {{ threshold('mistake_recent_days') }})::boolean
        as came_back_lately,
    fixed_on::date as fixed_on,
    ((fixed_on >= max(happened_on)) is not true)::boolean as awaits_fix
from mistakes
group by pattern, fix_layer, fix_where, fixed_on
