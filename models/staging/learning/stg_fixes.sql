select
    pattern::text as pattern,
    fix_layer,
    fix_where::text as fix_where,
    fixed_on::date as fixed_on,
    seq
from {{ source('ledger', 'fix') }}
