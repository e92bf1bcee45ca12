select
    edition_id,
    publication_id::text as publication_id,
    title::text as title,
    as_of::date as as_of,
    review_by::date as review_by,
    seq
from {{ source('ledger', 'edition') }}
