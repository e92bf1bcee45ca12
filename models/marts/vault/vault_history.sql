with actions as (
    select
        *,
        -- As in an editor, a new action ends the chance to redo what was undone before it.
        state = 'undone' and last_step_id > max(do_step_id) over (partition by vault_id) as is_redoable
    from {{ ref('int_vault_actions') }}
)

select
    actions.action_id::bigint as action_id,
    actions.vault::text as vault,
    actions.kind::text as kind,
    actions.road::text as road,
    actions.instruction::text as instruction,
    actions.state::text as state,
    array(
        select changes.path::text from {{ ref('stg_vault_changes') }} as changes
        where changes.action_id = actions.action_id
        order by changes.change_id
    )::text[] as files,
    actions.allow_shrink::boolean as allow_shrink,
    actions.allow_link_loss::boolean as allow_link_loss,
    actions."by"::text as "by",  -- noqa: RF06
    actions.recorded_at::timestamptz as acted_at,
    (case
        when actions.last_step_id = max(actions.last_step_id) filter (where actions.state = 'applied') over its_vault
            then 'undo'
        when actions.last_step_id = max(actions.last_step_id) filter (where actions.is_redoable) over its_vault
            then 'redo'
    end)::text as next_to,
    actions.reason::text as reason,
    actions.vault_id::integer as vault_id
from actions
window its_vault as (partition by actions.vault_id)
