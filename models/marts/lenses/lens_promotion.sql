with works as materialized (
    select
        works.*,
        families.family
    from {{ ref('int_works') }} as works
    inner join {{ ref('int_families') }} as families on works.work_id = families.work_id
),

sightings as (
    select
        finals.lens_id,
        works.family,
        bool_or(finals.is_settled) as is_settled
    from {{ ref('final_verdicts') }} as finals
    inner join works on finals.work_id = works.work_id
    where finals.answer = 'yes' and works.is_original
    group by finals.lens_id, works.family
),

counted as (
    select
        lenses.lens_id,
        count(*) filter (where sightings.is_settled) as works_found,
        count(*) filter (where not sightings.is_settled) as works_unsettled,
        count(*) filter (
            where sightings.is_settled and sightings.family not in (missed.family, coalesce(original.family, ''))
        ) as works_elsewhere
    from {{ ref('int_lenses') }} as lenses
    left join works as missed on lenses.missed_in = missed.work_id
    left join works as original on coalesce(missed.derived_from, missed.control_of) = original.work_id
    left join sightings on lenses.lens_id = sightings.lens_id
    group by lenses.lens_id
),

-- The lens is older than a prediction made with it, so a sealed one is for a later meeting.
hits as (
    select
        outcomes.lens_id,
        outcomes.lens_version,
        min(meetings.held_at) as first_hit_on
    from {{ ref('calibration_outcomes') }} as outcomes
    inner join {{ ref('int_meetings') }} as meetings on outcomes.meeting_id = meetings.meeting_id
    where outcomes.sealed and outcomes.outcome = 'hit' and meetings.held_at <= statement_timestamp()
    group by outcomes.lens_id, outcomes.lens_version
)

select
    lenses.lens_id::text as lens_id,
    counted.works_found::integer as works_found,
    counted.works_unsettled::integer as works_unsettled,
    (case
        when counted.works_found >= {{ threshold('promotion_works') }} then 'confirmed' else 'hypothesis'
    end)::text as status,
    (case when lenses.missed_in is not null then counted.works_elsewhere > 0 end)::boolean as found_elsewhere,
    (case when lenses.missed_in is not null then hits.lens_id is not null end)::boolean as prediction_hit,
    lenses.missed_in::text as missed_in,
    lenses.is_in_use::boolean as is_in_use,
    hits.first_hit_on::date as first_hit_on
from {{ ref('lenses') }} as lenses
inner join counted on lenses.lens_id = counted.lens_id
left join hits on lenses.lens_id = hits.lens_id and lenses.version = hits.lens_version
