with files as (
    select
        action_id,
        count(*) filter (where outcome = 'filed') as filed_files,
        count(*) filter (where outcome = 'set_aside') as set_aside_files,
        count(*) filter (where outcome = 'left') as left_files
    from {{ ref('stg_inbox_files') }}
    group by action_id
),

receipts as (
    select distinct on (about.action_id)
        about.action_id,
        receipt.receipt_id,
        receipt.outcome
    from {{ ref('stg_vault_receipts') }} as about
    inner join {{ ref('stg_receipts') }} as receipt on about.receipt_id = receipt.receipt_id
    order by about.action_id asc, receipt.receipt_id desc
)

select
    actions.action_id::bigint as action_id,
    actions.vault::text as vault,
    actions.state::text as state,
    files.filed_files::integer as filed_files,
    files.set_aside_files::integer as set_aside_files,
    files.left_files::integer as left_files,
    receipts.receipt_id::bigint as receipt_id,
    receipts.outcome::text as outcome,
    actions.recorded_at::timestamptz as ran_at,
    actions.vault_id::integer as vault_id
from {{ ref('int_vault_actions') }} as actions
inner join files on actions.action_id = files.action_id
left join receipts on actions.action_id = receipts.action_id
