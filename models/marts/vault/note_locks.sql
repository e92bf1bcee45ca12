with placed as (
    select
        locks.*,
        vault.location as vault,
        (case
            when sources.is_present and starts_with(sources.location, vault.location || '/')
                then substr(sources.location, length(vault.location) + 2)
            else locks.path::text
        end)::text as note
    from {{ ref('stg_note_locks') }} as locks
    inner join {{ ref('int_vaults') }} as vault on locks.vault_id = vault.vault_id
    left join {{ ref('stg_sources') }} as sources on locks.source_id = sources.source_id
),

latest as (
    select distinct on (vault_id, note) * from placed
    order by vault_id asc, note asc, seq desc
)

select
    vault::text as vault,
    note::text as note,
    reason::text as reason,
    "by"::text as "by",  -- noqa: RF06
    recorded_at::timestamptz as locked_at,
    vault_id::integer as vault_id
from latest
where is_locked
