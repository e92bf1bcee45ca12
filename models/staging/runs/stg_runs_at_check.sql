select
    run_id,
    statements,
    supported_sentences,
    was_held,
    was_waived,
    problems,
    used_slides
from {{ source('ledger', 'run_at_check') }}
