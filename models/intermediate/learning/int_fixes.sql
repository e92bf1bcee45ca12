select
    pattern,
    fix_layer,
    fix_where,
    coalesce(fixed_on, happened_on)::date as fixed_on,
    seq
from {{ ref('stg_mistakes') }}
where fix_layer is not null

union all

select
    pattern,
    fix_layer,
    fix_where,
    fixed_on,
    seq
from {{ ref('stg_fixes') }}
