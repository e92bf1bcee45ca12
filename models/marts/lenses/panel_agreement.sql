select
    judge_kind::text as judge_kind,
    count(yeses)::integer as items,
    {{ fleiss_kappa() }}::double precision as fleiss_kappa,
    {{ krippendorff_alpha() }}::double precision as krippendorff_alpha
from {{ ref('int_rated_items') }}
group by judge_kind
