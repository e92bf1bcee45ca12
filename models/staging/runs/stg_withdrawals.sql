-- Not cast: Postgres sees an anti-join in "left join ... is null" only on a bare column.
select run_id
from {{ source('ledger', 'withdrawal') }}
