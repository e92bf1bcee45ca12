select
    lenses.*,
    row_number() over (order by {{ scale_order('lenses.scale') }}, lenses.lens_id) as turn
from {{ ref('lenses') }} as lenses
where
    lenses.is_in_use or true is distinct from (
        select entry.decision in ('rejected', 'retired') from {{ ref('stg_calibrations') }} as entry
        where entry.lens_id = lenses.lens_id
        order by entry.decided_on desc, entry.seq desc
        limit 1
    )
