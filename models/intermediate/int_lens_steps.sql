with decisions as (
    select
        entry.*,
        lag(entry.decision, 1, 'rejected') over (
            partition by entry.lens_id
            order by entry.decided_on, entry.seq
        ) as standing
    from {{ source('ledger', 'calibration_log') }} as entry
    where entry.decision <> 'deferred'
),

first_adoptions as (
    select distinct on (lens_id) *
    from decisions
    where decision = 'adopted'
    order by lens_id, decided_on, seq
)

select
    lenses.lens_id,
    coalesce(lenses.in_use_since, least(lenses.added_on, first_adoptions.decided_on)) as day,
    1 as change,
    first_adoptions.calibration_id
from {{ ref('int_lenses') }} as lenses
left join first_adoptions on lenses.lens_id = first_adoptions.lens_id
where lenses.missed_in is null

union all

select
    lenses.lens_id,
    decisions.decided_on as day,
    case decisions.decision when 'adopted' then 1 else -1 end as change,
    decisions.calibration_id
from {{ ref('int_lenses') }} as lenses
inner join decisions on lenses.lens_id = decisions.lens_id
where lenses.missed_in is not null and decisions.decision <> decisions.standing
