select
    run_id::text as run_id,
    problem::text as problem,
    detail::text as detail
from {{ ref('int_run_holds') }}
