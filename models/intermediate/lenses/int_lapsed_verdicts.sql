with rounds as (
    select
        work_id,
        lens_id,
        lens_version,
        revision_id,
        lens_changed,
        work_changed,
        array_agg(judge::text order by judge) as judges,
        sum(case answer when 'yes' then 1 else -1 end) as lead
    from {{ ref('int_earlier_words') }}
    where not stands
    group by work_id, lens_id, lens_version, revision_id, lens_changed, work_changed
)

select distinct on (work_id, lens_id)
    work_id,
    lens_id,
    lens_changed,
    work_changed,
    judges,
    case when lead > 0 then 'yes' when lead < 0 then 'no' end as answer
from rounds
order by work_id asc, lens_id asc, lens_version desc, revision_id desc nulls last
