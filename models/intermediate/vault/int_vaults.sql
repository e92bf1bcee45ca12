select distinct on (vault_id)
    vault_id,
    location,
    path,
    seq
from {{ ref('stg_vault_places') }}
order by vault_id asc, seq desc
