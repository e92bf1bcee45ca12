select
    verdict_id,
    scenes
from {{ source('ledger', 'named_scene') }}
