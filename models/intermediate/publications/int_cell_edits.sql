{% set markers = "'\\[[^][]*[:：][0-9 ,~–-]+\\]'" -%}
{% set wording = '"' ~ this.schema ~ '".wording_of' -%}

with cells as (
    select
        edition_id,
        cell_id,
        {{ wording }}(question) as question,
        {{ wording }}(answer) as answer,
        {{ wording }}(regexp_replace(answer, {{ markers }}, '', 'g')) as prose
    from {{ ref('int_cells') }}
),

editions as (
    select * from {{ ref('int_editions') }}
    where is_live and previous_id is not null
)

select
    editions.edition_id,
    editions.previous_id,
    edits.cell_id,
    edits.edit
from editions
cross join lateral (
    select
        coalesce(later.cell_id, earlier.cell_id) as cell_id,
        case
            when earlier.cell_id is null then 'new'
            when later.cell_id is null then 'dropped'
            when later.question <> earlier.question then 'replaced'
            when later.prose <> earlier.prose then 'updated'
            when later.answer <> earlier.answer then 'recited'
            else 'unchanged'
        end as edit
    from (
        select * from cells
        where cells.edition_id = editions.edition_id
    ) as later
    full join (
        select * from cells
        where cells.edition_id = editions.previous_id
    ) as earlier on later.cell_id = earlier.cell_id
) as edits
