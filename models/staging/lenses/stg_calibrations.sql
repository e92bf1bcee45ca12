select
    calibration_id,
    blind_spot::text as blind_spot,
    decision,
    reason::text as reason,
    lens_id::text as lens_id,
    decided_on,
    calibration_log.by::text as by,
    seq
from {{ source('ledger', 'calibration_log') }} as calibration_log
