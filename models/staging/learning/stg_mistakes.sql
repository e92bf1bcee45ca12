select
    pattern::text as pattern,
    what::text as what,
    fix_layer,
    fix_where::text as fix_where,
    happened_on::date as happened_on,
    fixed_on::date as fixed_on,
    seq
from {{ source('ledger', 'mistake') }}
