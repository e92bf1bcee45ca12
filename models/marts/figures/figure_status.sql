with mentions as (
    select
        figure_id,
        count(*) as mentions,
        array_agg(distinct value order by value) filter (where value is not null) as amounts,
        bool_or(has_conflict) as has_conflict,
        array_agg(format('[%s:%s]%s', source, slide, ' ' || written) order by source, slide, start_char)
        filter (where differs) as places_to_fix
    from {{ ref('int_figure_mentions') }}
    group by figure_id
)

select
    figures.figure_id::text as figure_id,
    coalesce(mentions.amounts, '{}')::numeric[] as "values",  -- noqa: RF06
    figures.measured::numeric as measured,
    (case
        when figures.measured is null then 'not_verified'
        when mentions.places_to_fix is null then 'verified'
        else 'mismatch'
    end)::text as status,
    coalesce(mentions.has_conflict, false)::boolean as has_conflict,
    coalesce(mentions.places_to_fix, '{}')::text[] as places_to_fix,
    coalesce(mentions.mentions, 0)::integer as mentions,
    figures.phrase::text as phrase,
    figures.unit::text as unit,
    figures.method::text as method,
    figures.measured_by::text as measured_by,
    figures.measured_at::timestamptz as measured_at,
    figures.later_value::numeric as later_value
from {{ ref('int_figures') }} as figures
left join mentions on figures.figure_id = mentions.figure_id
