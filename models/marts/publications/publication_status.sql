{% set statuses = ['stale_answer', 'unverified', 'question_due', 'current'] -%}

with counts as materialized (
    select
        edition_id,
        {%- for status in statuses %}
            count(*) filter (where status = '{{ status }}') as {{ status }}_cells,
        {%- endfor %}
        count(*) as cells
    from {{ ref('int_cell_states') }}
    group by edition_id
)

select
    editions.publication_id::text as publication_id,
    editions.edition::integer as edition,
    (case
        {%- for status in statuses %}
            when counts.{{ status }}_cells > 0 then '{{ status }}'
        {%- endfor %}
    end)::text as status,
    editions.is_published::boolean as is_published,
    coalesce(counts.cells, 0)::integer as cells,
    {%- for status in statuses %}
        coalesce(counts.{{ status }}_cells, 0)::integer as {{ status }}_cells,
    {%- endfor %}
    editions.as_of::date as as_of,
    editions.review_by::date as review_by,
    editions.is_overdue::boolean as is_overdue,
    editions.title::text as title
from {{ ref('editions') }} as editions
left join counts on editions.edition_id = counts.edition_id
where editions.is_latest and editions.is_live
