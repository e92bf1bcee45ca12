select
    lens_id::text as lens_id,
    judge_kind::text as judge_kind,
    count(yeses)::integer as items,
    (count(*) filter (where yeses > 0 and noes > 0))::integer as split_items,
    {{ fleiss_kappa() }}::double precision as fleiss_kappa
from {{ ref('int_rated_items') }}
group by lens_id, judge_kind
