with filings as (
    select * from {{ ref('stg_cards') }}
    union all
    select * from {{ ref('stg_card_refilings') }}
),

latest as (
    select distinct on (card_id) * from filings
    order by card_id asc, seq desc
),

first_seen as (
    select distinct on (filings.card_id, btrim(named.run))
        filings.card_id,
        btrim(named.run) as run,
        filings.seq,
        filings.recorded_at,
        named.place
    from filings
    cross join unnest(filings.source_runs) with ordinality as named (run, place)
    order by filings.card_id, btrim(named.run), filings.seq, named.place
),

runs as (
    select
        first_seen.card_id,
        array_agg(first_seen.run order by first_seen.seq, first_seen.place) as source_runs,
        card.occurrences + count(*) filter (where first_seen.seq > card.seq) as occurrences,
        card.recorded_at as filed_at,
        max(first_seen.seq) as last_seq,
        max(first_seen.recorded_at) as last_seen_at
    from first_seen
    inner join {{ ref('stg_cards') }} as card on first_seen.card_id = card.card_id
    group by first_seen.card_id, card.occurrences, card.recorded_at
),

decisions as (
    select distinct on (card_id) * from {{ ref('stg_card_decisions') }}
    order by card_id asc, seq desc
),

judged as (
    select
        latest.*,
        runs.source_runs as all_runs,
        runs.occurrences as all_occurrences,
        runs.filed_at,
        runs.last_seen_at,
        decisions.by as decided_by,
        decisions.recorded_at as decided_at,
        case
            when decisions.decision is null then 'proposed'
            when decisions.patch_sha256 <> latest.patch_sha256
                then case decisions.decision when 'approved' then 'approval_outdated' else 'proposed' end
            when decisions.decision = 'applied' and runs.last_seq > decisions.seq then 'came_back'
            else decisions.decision
        end as status,
        coalesce((
            select min(later.recorded_at) from filings as later
            where
                later.card_id = latest.card_id and later.seq > decisions.seq
                and decisions.decision in ('applied', 'rejected')
        ), decisions.recorded_at, runs.filed_at) as waiting_since
    from latest
    inner join runs on latest.card_id = runs.card_id
    left join decisions on latest.card_id = decisions.card_id
)

select
    card_id::text as card_id,
    pattern_key::text as pattern_key,
    title::text as title,
    status::text as status,
    all_occurrences::bigint as occurrences,
    grade::text as grade,
    action::text as action,
    touches_rules::boolean as touches_rules,
    all_runs::text[] as source_runs,
    proposed_patch::text as proposed_patch,
    impact_scope::text as impact_scope,
    verify_method::text as verify_method,
    rollback_method::text as rollback_method,
    quotes::text[] as quotes,
    patch_sha256::text as patch_sha256,
    filed_at::timestamptz as filed_at,
    last_seen_at::timestamptz as last_seen_at,
    decided_by::text as decided_by,
    decided_at::timestamptz as decided_at,
    (status not in ('applied', 'rejected'))::boolean as is_open,
    (
        status not in ('applied', 'rejected') and current_date - waiting_since::date > {{ threshold('card_wait_days') }}
    )::boolean as is_overdue
from judged
