select
    publication_id::text as publication_id,
    edition::integer as edition,
    title::text as title,
    as_of::date as as_of,
    review_by::date as review_by,
    published_at::timestamptz as published_at,
    is_published::boolean as is_published,
    is_latest::boolean as is_latest,
    is_live::boolean as is_live,
    (is_live and review_by < current_date)::boolean as is_overdue,
    edition_id::integer as edition_id
from {{ ref('int_editions') }}
