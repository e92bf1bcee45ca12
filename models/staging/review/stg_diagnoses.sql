select
    diagnosis_id,
    work_id::text as work_id,
    revision_id,
    slide::integer as slide,
    kind,
    scale::text as scale,
    text::text as text,
    quotation::text as quotation,
    diagnosis.by::text as by
from {{ source('ledger', 'diagnosis') }} as diagnosis
