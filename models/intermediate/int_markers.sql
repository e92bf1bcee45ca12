select
    run_id,
    claim_id,
    source,
    slide,
    is_passage,
    version_id,
    text_id,
    recorded_by,
    null::text as fault
from {{ ref('stg_steps') }}
where state = 'claim_supported'

union all

select
    run_id::text as run_id,
    claim_id::text as claim_id,
    source::text as source,
    slide::integer as slide,
    is_passage,
    version_id,
    text_id,
    recorded_by,
    case
        when is_passage or text_id is not null then 'not_read'
        when version_id is not null then 'unknown_slide'
        else 'unknown_source'
    end as fault
from {{ source('ledger', 'loose_marker') }}
