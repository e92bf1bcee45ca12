select
    action_id,
    vault_id,
    kind::text as kind,
    road,
    instruction,
    allow_shrink,
    allow_link_loss,
    request::text as request,
    vault_action.by::text as by,
    seq,
    recorded_at
from {{ source('ledger', 'vault_action') }} as vault_action
