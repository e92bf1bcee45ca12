with cells as (
    select * from {{ ref('int_cells') }}
    where is_live
),

changed as materialized (
    select
        edition_id,
        cell_id,
        string_agg(format('[%s:%s] %s', source, slide, change), ', ' order by source, slide) as reason
    from {{ ref('int_cell_citations') }}
    where change is not null
    group by edition_id, cell_id
),

gained as materialized (
    select
        edition_id,
        cell_id,
        'no cell cites the new ' || string_agg(format('[%s:%s]', source, slide), ', ' order by source, slide) as reason
    from {{ ref('int_uncovered_slides') }}
    group by edition_id, cell_id
),

runs as materialized (
    select
        run_id,
        verdict,
        array_remove(problems, 'stale') || case when is_withdrawn then array['withdrawn'] end as problems
    from {{ ref('run_metrics') }}
    where run_id = any(array(select live.run_id from cells as live))
),

reasons as (
    select
        cells.*,
        runs.verdict,
        changed.reason as why_stale,
        nullif(array_to_string(runs.problems, ', '), '') as why_held,
        nullif(concat_ws(
            '; ', gained.reason, case when cells.is_past_review then 'review was due by ' || cells.review_by end
        ), '') as why_due
    from cells
    inner join runs on cells.run_id = runs.run_id
    left join changed on cells.edition_id = changed.edition_id and cells.cell_id = changed.cell_id
    left join gained on cells.edition_id = gained.edition_id and cells.cell_id = gained.cell_id
)

select
    *,
    case
        when why_stale is not null then 'stale_answer'
        when why_held is not null then 'unverified'
        when why_due is not null then 'question_due'
        else 'current'
    end as status,
    coalesce(why_stale, why_held, why_due) as reason
from reasons
