-- A lens with no missed_in is in use from the start, and only retiring it ends that.
with decisions as (
    select
        entry.*,
        entry.decision = 'adopted' as is_in_use,
        lag(entry.decision = 'adopted', 1, lenses.missed_in is null) over in_turn as was_in_use,
        row_number() over in_turn as turn
    from {{ ref('stg_calibrations') }} as entry
    inner join {{ ref('int_lenses') }} as lenses on entry.lens_id = lenses.lens_id
    where entry.decision in ('adopted', 'retired') or (entry.decision = 'rejected' and lenses.missed_in is not null)
    window in_turn as (partition by entry.lens_id order by entry.decided_on, entry.seq)
)

select
    lenses.lens_id,
    coalesce(lenses.in_use_since, least(lenses.added_on, adoptions.decided_on)) as day,
    1 as change,
    adoptions.calibration_id
from {{ ref('int_lenses') }} as lenses
left join decisions as adoptions on lenses.lens_id = adoptions.lens_id and adoptions.turn = 1 and adoptions.is_in_use
where lenses.missed_in is null

union all

select
    lens_id,
    decided_on as day,
    case when is_in_use then 1 else -1 end as change,
    calibration_id
from decisions
where is_in_use <> was_in_use
