with manuscripts as (
    select
        ticket_id,
        count(*) as scenes
    from {{ source('ledger', 'upload_scene') }}
    where ticket_id = $1
    group by ticket_id
),

counts as (
    select
        ticket_id,
        speaker as "character",  -- noqa: RF06
        count(*) as lines,
        sum(words) as words,
        null::integer as lines_change,
        null::integer as words_change
    from {{ source('ledger', 'upload_speech') }}
    where ticket_id = $1
    group by ticket_id, speaker
),

rules as (
    select
        ticket.ticket_id,
        lens.lens_id,
        lens.rule,
        normalize(lens.character) as "character",  -- noqa: RF06
        lens.at_least,
        lens.at_most
    from {{ source('ledger', 'ticket') }} as ticket
    inner join {{ source('ledger', 'lens_snapshot') }} as taken on ticket.lenses_of = taken.day
    inner join {{ source('ledger', 'lens') }} as lens
        on taken.lens_id = lens.lens_id and taken.lens_version = lens.version
    where lens.rule <> 'none'
)

select
    answers.lens_id::text as lens_id,
    answers.answer,
    answers.speaker,
    answers.value
from ({{ rule_answers('manuscripts', 'counts', 'rules', 'ticket_id') }}) as answers
