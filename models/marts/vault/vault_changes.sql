select
    action_id::bigint as action_id,
    path::text as path,
    (case
        when moved_from is not null then 'moved'
        when before_sha256 is null then 'created'
        when after_sha256 is null then 'removed'
        else 'edited'
    end)::text as change,
    moved_from::text as moved_from,
    coalesce(before_sha256, moved_sha256)::text as before_sha256,
    coalesce(after_sha256, moved_sha256)::text as after_sha256,
    change_id::bigint as change_id
from {{ ref('stg_vault_changes') }}
