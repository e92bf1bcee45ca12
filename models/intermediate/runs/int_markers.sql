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
    run_id,
    claim_id,
    source,
    slide,
    is_passage,
    version_id,
    text_id,
    recorded_by,
    case
        when is_passage or text_id is not null then 'not_read'
        when version_id is not null then 'unknown_slide'
        else 'unknown_source'
    end as fault
from {{ ref('stg_loose_markers') }}
