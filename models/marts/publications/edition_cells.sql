select
    publication_id::text as publication_id,
    edition::integer as edition,
    cell_id::text as cell_id,
    (case
        when why_stale is not null then 'stale_answer'
        when why_held is not null then 'unverified'
        when why_due is not null then 'question_due'
        else 'current'
    end)::text as status,
    coalesce(why_stale, why_held, why_due)::text as reason,
    is_published::boolean as is_published,
    is_latest::boolean as is_latest,
    position::integer as position,
    question::text as question,
    answer::text as answer,
    run_id::text as run_id,
    verdict::text as verdict,
    edit::text as edit,
    decision::text as decision,
    decided_by::text as decided_by,
    edition_id::integer as edition_id
from {{ costly(ref('int_costly_cells'), source('ledger', 'cell')) }} as cells
