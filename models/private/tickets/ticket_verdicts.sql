with ballots as (
    select
        *,
        judged_at as recorded_at
    from {{ source('ledger', 'upload_vote') }}
    where ticket_id = $1
),

counted as (
    {{ counted_votes('ballots', ['lens_id']) }}
),

finals as (
    {{ final_vote('counted', ['lens_id']) }}
),

verdicts as (
    select
        lens.lens_id::text as lens_id,
        lens.version,
        lens.name::text as name,
        lens.question::text as question,
        lens.guidance,
        lens.scale::text as scale,
        nullif(lens.rule, 'none') as rule,
        row_number() over (order by {{ scale_order('lens.scale') }}, lens.lens_id) as turn,
        finals.answer,
        coalesce(finals.yes_votes, 0) as yes_votes,
        coalesce(finals.no_votes, 0) as no_votes,
        coalesce(finals.is_settled, false) as is_settled,
        {{ is_miss('finals.answer', 'lens.good_answer') }} and finals.is_settled as is_settled_miss,
        witness.reason,
        witness.scene,
        witness.quotation
    from {{ source('ledger', 'ticket') }} as ticket
    inner join {{ source('ledger', 'lens_snapshot') }} as taken on ticket.lenses_of = taken.day
    inner join {{ source('ledger', 'lens') }} as lens
        on taken.lens_id = lens.lens_id and taken.lens_version = lens.version
    left join finals on lens.lens_id = finals.lens_id
    left join lateral (
        select counted.* from counted
        where counted.lens_id = finals.lens_id and counted.answer = finals.answer
        order by counted.reason = '', counted.vote
        limit 1
    ) as witness on true
    where ticket.ticket_id = $1
),

analysis as (
    select
        ticket.is_partly_analysed or exists (
            select 1 from {{ source('ledger', 'upload_note') }} as note
            where note.ticket_id = ticket.ticket_id and note.kind = 'flaw'
        ) as leaves_doubt
    from {{ source('ledger', 'ticket') }} as ticket
    where ticket.ticket_id = $1
)

select
    *,
    case
        when
            count(*) filter (where is_settled_miss and scale = 'episode') over ()
            >= {{ threshold('restructure_misses') }}
            then 'restructure'
        when bool_and(is_settled and not is_settled_miss) over () and not (select analysis.leaves_doubt from analysis)
            then 'proceed'
        when bool_or(is_settled) over () then 'polish'
    end as action
from verdicts
