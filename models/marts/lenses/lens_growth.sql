select
    steps.day::date as day,
    (sum(steps.change) over (
        order by steps.day, steps.calibration_id nulls first, steps.lens_id
    ))::integer as lenses_in_use,
    steps.lens_id::text as lens_id,
    steps.change::integer as change,
    steps.calibration_id::bigint as calibration_id,
    entry.blind_spot::text as blind_spot,
    entry.reason::text as reason,
    entry.by::text as decided_by
from {{ ref('int_lens_steps') }} as steps
left join {{ ref('stg_calibrations') }} as entry on steps.calibration_id = entry.calibration_id
