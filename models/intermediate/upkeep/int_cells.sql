with decisions as (
    select distinct on (edition_id, cell_id)
        edition_id,
        cell_id,
        decision,
        "by"::text as decided_by,
        seq,
        recorded_at,
        decision = 'keep' and "by" like 'human:%' as confirms
    from {{ source('ledger', 'cell_review') }}
    order by edition_id asc, cell_id asc, "by" like 'human:%' desc, seq desc
),

-- A confirmation goes with the run into the later editions that keep it.
cells as (
    select
        editions.*,
        cell.cell_id::text as cell_id,
        cell.position,
        cell.run_id::text as run_id,
        decisions.decision,
        decisions.decided_by,
        decisions.seq as decided_seq,
        min(editions.seq) over lifetime as written_seq,
        max(decisions.seq) filter (where decisions.confirms) over lifetime as confirmed_seq,
        editions.review_by < current_date
        and (decisions.confirms and decisions.recorded_at::date > editions.review_by) is not true as is_past_review
    from {{ source('ledger', 'cell') }} as cell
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
inner join {{ source('ledger', 'run') }} as run on cells.run_id = run.run_id
