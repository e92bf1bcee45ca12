with totals as (
    select
        sum(candidates) as candidates,
        sum(reads) as reads,
        sum(used_reads) as used_reads
    from {{ ref('cohort_metrics') }}
)

select
    stages.position::integer as position,
    stages.stage::text as stage,
    stages.slides::bigint as slides,
    {{ ratio('stages.slides', 'stages.slides_before') }} as share
from totals
cross join lateral (
    values
    (1, 'candidate', totals.candidates, null),
    (2, 'read', totals.reads, totals.candidates),
    (3, 'supported', totals.used_reads, totals.reads)
) as stages (position, stage, slides, slides_before)
