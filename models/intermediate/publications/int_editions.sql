-- A draft that was discarded, or that a newer one replaced, is no edition.
with newest as (
    select max(edition_id) as edition_id from {{ ref('stg_editions') }}
    group by publication_id

    except

    select edition_id from {{ ref('stg_discardings') }}
),

retirements as (
    select
        publication_id,
        max(seq) as seq
    from {{ ref('stg_retirements') }}
    group by publication_id
),

editions as (
    select
        edition.edition_id,
        edition.publication_id,
        edition.title,
        edition.as_of,
        edition.review_by,
        edition.seq,
        retirements.seq as retired_seq,
        publishing.seq as published_seq,
        publishing.recorded_at as published_at,
        edition.edition_id = max(edition.edition_id) over publication as is_latest,
        max(edition.seq) over publication as latest_seq,
        max(publishing.edition_id) over publication as standing_id
    from {{ ref('stg_editions') }} as edition
    left join {{ ref('stg_publishings') }} as publishing on edition.edition_id = publishing.edition_id
    left join retirements on edition.publication_id = retirements.publication_id
    where publishing.edition_id is not null or edition.edition_id in (select newest.edition_id from newest)
    window publication as (partition by edition.publication_id)
)

select
    edition_id,
    publication_id,
    title,
    as_of,
    review_by,
    seq,
    published_seq,
    published_at,
    is_latest,
    published_seq is not null as is_published,
    (is_latest or edition_id = standing_id) and (retired_seq > latest_seq) is not true as is_live,
    row_number() over succession as edition,
    lag(edition_id) over succession as previous_id
from editions
window succession as (partition by publication_id order by edition_id)
