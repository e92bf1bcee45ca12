select
    text_id,
    text,
    wording,
    is_erased
from {{ ref('stg_texts') }}
