select distinct on (source, slide) *
from {{ ref('int_mapped_slides') }}
order by source asc, slide asc, decided_by = 'human' desc, decided_at desc, seq desc
