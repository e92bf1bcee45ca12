select
    lens_id::text as lens_id,
    count(answer)::integer as works,
    (count(*) filter (where answer = 'yes'))::integer as yes_works,
    (case
        when count(answer) >= {{ threshold('blunt_works') }} then min(answer) = max(answer)
    end)::boolean as is_blunt
from {{ ref('final_verdicts') }}
group by lens_id
