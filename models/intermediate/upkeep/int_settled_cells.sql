select run_id::text as run_id from {{ source('ledger', 'cell') }}

except

select run_id from {{ ref('int_cell_states') }}
where status in ('stale_answer', 'unverified')
