select
    runs.*,
    withdrawal.run_id is not null as is_withdrawn,
    withdrawal.run_id is null and (runs.key is null or not exists (
        select 1 from {{ ref('stg_runs') }} as newer
        where newer.key = runs.key and (newer.attempted_at, newer.seq) > (runs.attempted_at, runs.seq)
    )) and (runs.kind <> 'summary' or runs.run_id <> all(array(
        -- Read once, and only if there is a summary, so a scan of answers costs no more.
        select retired.run_id from {{ ref('int_retired_summaries') }} as retired
    ))) as is_current
from {{ ref('stg_runs') }} as runs
left join {{ source('ledger', 'withdrawal') }} as withdrawal on runs.run_id = withdrawal.run_id
