-- A vault may have moved since the action, so the paths are tried at each of its places.
with moves as (
    select
        moves.seq,
        places.location || '/' || moves.path as location,
        places.location || '/' || moves.heir as heir_location
    from {{ ref('stg_note_heirs') }} as moves
    inner join {{ ref('int_vault_actions') }} as actions on moves.action_id = actions.action_id
    inner join {{ ref('stg_vault_places') }} as places on actions.vault_id = places.vault_id
    where actions.state = 'applied'
)

-- The heir is the source that was at that path when the action ended, wherever it is by now.
select distinct on (gone.source_id)
    gone.source_id,
    heirs.source_id as heir_id
from moves
inner join {{ ref('stg_sources') }} as gone on moves.location = gone.location
inner join {{ ref('stg_source_versions') }} as heirs on moves.heir_location = heirs.location
where not gone.is_present and heirs.revision_id is not null
order by
    gone.source_id asc, moves.seq desc, heirs.origin is null asc,
    heirs.seq < moves.seq asc, abs(heirs.seq - moves.seq) asc
