with words as (
    select
        run_id,
        claim_id,
        question,
        answer,
        {{ rank_of('judge_kind') }} as rank,
        is_settled,
        0 as held,
        0 as held_at_check
    from {{ ref('int_support_finals') }}

    union all

    select
        holds.run_id::text as run_id,
        holds.claim_id::text as claim_id,
        null as question,
        null as answer,
        null as rank,
        null as is_settled,
        {{ mark_of('holds.problem', figure_codes()) }} as held,
        (
            select {{ mark_of('holds.problem', figure_codes()) }} from {{ ref('stg_runs') }} as runs
            where runs.run_id = holds.run_id and runs.recorded_at = holds.recorded_at
        ) as held_at_check
    from {{ source('ledger', 'figure_hold') }} as holds
),

-- Each of these is the rank of the side that said it, or null.
sentences as (
    select
        run_id,
        claim_id,
        min(rank) filter (where question = 'supported' and answer = 'yes') as confirmed_by,
        min(rank) filter (where question = 'supported' and answer = 'no') as rejected_by,
        case
            when
                bool_or(question = 'needs_citation' and answer = 'no' and is_settled)
                and not exists (
                    select 1 from {{ ref('int_markers') }} as markers
                    where markers.run_id = words.run_id and markers.claim_id = words.claim_id
                )
                then min(rank) filter (where question = 'needs_citation')
        end as exempted_by,
        bit_or(held) as held,
        bit_or(held_at_check) as held_at_check
    from words
    group by run_id, claim_id
)

select
    run_id,
    claim_id,
    {{ mark_if('coalesce(confirmed_by, rejected_by) is not null', 'judged') }}
    | {{ mark_if('confirmed_by is not null', 'faithful') }}
    | {{ mark_if('exempted_by is not null', 'exempt') }}
    -- What needs no citation needs no slide's support, unless a higher side says that it does.
    | {{ mark_if('rejected_by is not null and (rejected_by < exempted_by) is not false', 'unsupported') }}
    | (case when confirmed_by = {{ rank_of("'human'") }} then 0 else held end) as marks,
    coalesce(held_at_check, 0) as marks_at_check
from sentences
