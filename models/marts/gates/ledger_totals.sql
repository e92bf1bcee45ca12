with answers as (
    select
        coalesce(sum(runs), 0)::bigint as runs,
        coalesce(sum(verified_runs), 0)::bigint as verified_runs,
        coalesce(sum(held_runs), 0)::bigint as held_runs,
        coalesce(sum(waived_runs), 0)::bigint as waived_runs,
        {{ ratio('sum(supported_sentences)', 'sum(statements)') }} as rs,
        {{ ratio('sum(used_reads)', 'sum(reads)') }} as eu
    from {{ ref('cohort_metrics') }}
),

catalogue as (
    select
        count(*)::bigint as sources,
        coalesce(sum(slides), 0)::bigint as slides
    from {{ ref('sources') }}
    where superseded_by is null
)

select
    catalogue.sources,
    catalogue.slides,
    answers.runs,
    answers.verified_runs,
    answers.held_runs,
    answers.waived_runs,
    answers.rs,
    answers.eu
from catalogue
cross join answers
