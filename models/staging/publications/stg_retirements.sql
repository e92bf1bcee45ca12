select
    publication_id::text as publication_id,
    seq
from {{ source('ledger', 'retirement') }}
