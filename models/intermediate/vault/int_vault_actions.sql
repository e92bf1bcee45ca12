with steps as (
    select
        steps.action_id,
        bool_or(ends.is_finished is null) as is_open,
        max(steps.step_id) filter (where ends.is_finished) as last_step_id,
        max(steps.step_id) filter (where ends.is_finished and steps.direction = 'undo') as undo_step_id,
        max(steps.step_id) filter (where ends.is_finished and steps.direction = 'do') as do_step_id,
        max(ends.reason) filter (where steps.direction = 'do') as reason
    from {{ ref('stg_vault_steps') }} as steps
    left join {{ ref('stg_vault_step_ends') }} as ends on steps.step_id = ends.step_id
    group by steps.action_id
)

select
    actions.*,
    vault.location::text as vault,
    steps.last_step_id,
    steps.do_step_id,
    steps.reason,
    case
        when steps.is_open then 'interrupted'
        when steps.last_step_id is null then 'abandoned'
        when steps.last_step_id = steps.undo_step_id then 'undone'
        else 'applied'
    end as state
from {{ ref('stg_vault_actions') }} as actions
inner join {{ ref('int_vaults') }} as vault on actions.vault_id = vault.vault_id
inner join steps on actions.action_id = steps.action_id
