with cells as materialized (
    select * from {{ ref('int_cell_states') }}
),

drafts as (
    select * from {{ ref('int_editions') }}
    where not is_published
),

undecided as (
    select
        edits.edition_id,
        earlier.position,
        case
            when earlier.decision is null
                then format('cell %s is %s and has no decision', edits.cell_id, edits.edit)
            when
                (earlier.decision, edits.edit) not in (
                    ('keep', 'unchanged'), ('keep', 'recited'), ('update', 'recited'), ('update', 'updated'),
                    ('replace', 'replaced'), ('replace', 'dropped')
                )
                then format('cell %s is %s, but the decision is %s', edits.cell_id, edits.edit, earlier.decision)
            -- A human's keep clears these flags, so one that stands came later or met no human.
            -- An unchanged cell is judged in the draft, where another cell may cover a new slide.
            when
                earlier.decision = 'keep' and (
                    earlier.is_past_review or was.status = 'stale_answer'
                    or (was.status = 'question_due' and (kept.run_id <> was.run_id or kept.status <> 'current'))
                )
                then format(
                    'cell %s is %s (%s), so only a human can keep it, as it now stands',
                    edits.cell_id, was.status, was.reason
                )
        end as detail
    from {{ ref('int_cell_edits') }} as edits
    inner join {{ ref('int_cells') }} as earlier
        on edits.previous_id = earlier.edition_id and edits.cell_id = earlier.cell_id
    left join cells as was on edits.previous_id = was.edition_id and edits.cell_id = was.cell_id
    left join cells as kept on edits.edition_id = kept.edition_id and edits.cell_id = kept.cell_id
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
        'publication_is_in_use' as rule,
        format('%s is retired', publication_id) as detail
    from drafts
    where not is_live

    union all

    select
        edition_id,
        0 as position,
        'edition_has_cells' as rule,
        format('%s has no cell', publication_id) as detail
    from drafts
    where edition_id not in (select cell.edition_id from {{ ref('stg_cells') }} as cell)
)

select
    drafts.publication_id::text as publication_id,
    refusals.rule::text as rule,
    refusals.detail::text as detail,
    refusals.position::integer as position,
    refusals.edition_id::integer as edition_id
from refusals
inner join drafts on refusals.edition_id = drafts.edition_id
