-- The word that stands on a cell while its edition is a draft, and another once it is published.
with words as (
    select distinct on (review.edition_id, review.cell_id, review.seq < publishing.seq)
        review.edition_id,
        review.cell_id,
        review.decision,
        review.by::text as decided_by,
        review.seq,
        review.recorded_at,
        review.decision = 'keep' and review.by like 'human:%' as confirms,
        coalesce(review.seq > publishing.seq, true) as is_present
    from {{ ref('stg_cell_reviews') }} as review
    left join {{ ref('stg_publishings') }} as publishing on review.edition_id = publishing.edition_id
    order by
        review.edition_id asc, review.cell_id asc, review.seq < publishing.seq asc,
        review.by like 'human:%' desc, review.seq desc
),

decisions as (
    select
        edition_id,
        cell_id,
        min(decision) filter (where is_present) as decision,
        min(decided_by) filter (where is_present) as decided_by,
        max(seq) filter (where confirms) as confirmed_seq,
        max(recorded_at::date) filter (where confirms) as confirmed_on
    from words
    group by edition_id, cell_id
),

-- A confirmation goes with the run into the later editions that keep it.
cells as (
    select
        editions.*,
        cell.cell_id,
        cell.position,
        cell.run_id,
        decisions.decision,
        decisions.decided_by,
        min(editions.seq) over lifetime as written_seq,
        max(decisions.confirmed_seq) over lifetime as confirmed_seq,
        editions.review_by < current_date
        and (decisions.confirmed_on > editions.review_by) is not true as is_past_review
    from {{ ref('stg_cells') }} as cell
    inner join {{ ref('int_editions') }} as editions on cell.edition_id = editions.edition_id
    left join decisions on cell.edition_id = decisions.edition_id and cell.cell_id = decisions.cell_id
    window lifetime as (partition by editions.publication_id, cell.run_id)
)

select
    cells.*,
    run.question,
    run.answer,
    greatest(cells.written_seq, cells.confirmed_seq) as reviewed_seq
from cells
inner join {{ ref('stg_runs') }} as run on cells.run_id = run.run_id
