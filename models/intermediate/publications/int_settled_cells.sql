select run_id from {{ ref('stg_cells') }}

except

select run_id from {{ ref('int_cell_states') }}
where status in ('stale_answer', 'unverified')
