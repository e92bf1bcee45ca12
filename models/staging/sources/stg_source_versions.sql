select
    version_id,
    source_id,
    revision_id,
    superseded_by,
    origin,
    location,
    file_sha256,
    first_slide::integer as first_slide,
    seq
from {{ source('ledger', 'source_version') }}
