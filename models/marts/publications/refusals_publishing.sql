with cells as materialized (
    select * from {{ ref('edition_cells') }}
),

-- The edition that was just published is no longer a draft, but it is still the latest.
drafts as (
    select * from {{ ref('int_editions') }}
    where is_latest
),

undecided as (
    select
        edits.edition_id,
        earlier.position,
        case
            when earlier.decision is null or earlier.decided_seq < earlier.published_seq
                then format('cell %s is %s and has no decision', edits.cell_id, edits.edit)
            when
                (earlier.decision, edits.edit) not in (
                    ('keep', 'unchanged'), ('keep', 'recited'), ('update', 'recited'), ('update', 'updated'),
                    ('replace', 'replaced'), ('replace', 'dropped')
                )
                then format('cell %s is %s, but the decision is %s', edits.cell_id, edits.edit, earlier.decision)
            when earlier.decision = 'keep' and earlier.decided_by not like 'human:%' and earlier.is_past_review
                then format('cell %s is past its review date, so only a human can keep it', edits.cell_id)
            when earlier.decision = 'keep' and edits.edit = 'unchanged' and gained.cell_id is not null
                then format('cell %s has new slides to weigh, so it needs a human''s keep from now', edits.cell_id)
        end as detail
    from {{ ref('int_cell_edits') }} as edits
    inner join {{ ref('int_cells') }} as earlier
        on edits.previous_id = earlier.edition_id and edits.cell_id = earlier.cell_id
    left join (
        select distinct
            edition_id,
            cell_id
        from {{ ref('int_uncovered') }}
    ) as gained on edits.edition_id = gained.edition_id and edits.cell_id = gained.cell_id
),

refusals as (
    select
        edition_id,
        position,
        'cell_is_decided' as rule,
        detail
    from undecided
    where detail is not null

    union all

    select
        edition_id,
        position,
        'edition_is_verified' as rule,
        format('cell %s is %s (%s)', cell_id, status, reason) as detail
    from cells
    where status in ('stale_answer', 'unverified') and verdict <> 'waived'

    union all

    select
        edition_id,
        0 as position,
        'edition_has_cells' as rule,
        format('%s has no cell', publication_id) as detail
    from drafts
    where edition_id not in (select cell.edition_id from {{ source('ledger', 'cell') }} as cell)
)

select
    drafts.publication_id::text as publication_id,
    refusals.rule::text as rule,
    refusals.detail::text as detail,
    refusals.position::integer as position,
    refusals.edition_id::integer as edition_id
from refusals
inner join drafts on refusals.edition_id = drafts.edition_id
