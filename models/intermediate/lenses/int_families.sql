with recursive works as materialized (
    select
        work_id,
        -- The prefix keeps a series apart from a work of the same name.
        coalesce('series ' || lower(series), 'work ' || work_id) as family
    from {{ ref('int_works') }}
),

-- Gathered in one row, since links are few. The planner would expect thousands, and compile the query.
gathered as (
    select
        array_agg(own.family) as families,
        array_agg(other.family) as other_families
    from {{ ref('int_shared_texts') }} as pairs
    inner join works as own on pairs.work_id = own.work_id
    inner join works as other on pairs.other_work_id = other.work_id
    where own.family <> other.family
),

links as materialized (
    select link.*
    from gathered
    cross join unnest(gathered.families, gathered.other_families) as link (family, other_family)
),

reached (family, other_family) as (
    select * from links
    union
    select
        reached.family,
        links.other_family
    from reached
    inner join links on reached.other_family = links.family
)

select
    works.work_id,
    least(min(works.family), min(reached.other_family)) as family
from works
left join reached on works.family = reached.family
group by works.work_id
