with support as not materialized (
    select * from {{ ref('stg_support_verdicts') }}
),

words as (
    select
        support.run_id as on_run_id,
        support.claim_id as on_claim_id,
        support.*
    from support

    union all

    -- A human's verdict belongs to the words, wherever they recur.
    select
        same.run_id as on_run_id,
        same.claim_id as on_claim_id,
        support.*
    from {{ ref('stg_verdict_matches') }} as same
    inner join support on same.judged_run_id = support.run_id and same.judged_claim_id = support.claim_id
    where same.is_same and support.judge like 'human:%'
),

ballots as (
    select
        words.on_run_id::text as run_id,
        words.on_claim_id::text as claim_id,
        asked.question,
        words.judge,
        words.agent_role,
        words.vote,
        words.reason,
        words.judged_at,
        words.recorded_at,
        words.seq,
        case when words.retracted then 'abstain' when asked.is_yes then 'yes' else 'no' end as answer,
        -- One who judges two like sentences of one answer differently has seen both. And whether a
        -- sentence needs a citation depends on what stands around it.
        (words.run_id, words.claim_id) <> (words.on_run_id, words.on_claim_id)
        and (words.run_id = words.on_run_id or asked.question = 'needs_citation') as yields_to_its_own
    from words
    cross join
        lateral (
            values ('supported', words.supported), ('needs_citation', words.needs_citation)
        ) as asked (question, is_yes)
    where asked.is_yes is not null
),

-- Each human's latest ballot, each agent role's first, and each (judge, vote) of the others.
counted as (
    select distinct on (ballots.run_id, ballots.claim_id, ballots.question, voter.name, voter.number)
        ballots.*,
        case when ballots.agent_role is null then {{ judge_kind('ballots.judge') }} else 'agent' end as judge_kind
    from ballots
    cross join
        lateral (
            select
                coalesce('role ' || ballots.agent_role, ballots.judge) as name,
                case when ballots.agent_role is null and ballots.judge not like 'human:%' then ballots.vote end
                    as number
        ) as voter
    order by
        ballots.run_id asc, ballots.claim_id asc, ballots.question asc, voter.name asc, voter.number asc,
        case when ballots.agent_role is not null then ballots.seq end asc,
        ballots.yields_to_its_own asc, least(ballots.judged_at, ballots.recorded_at) desc, ballots.seq desc
),

contested as (
    select
        *,
        bool_or(answer = 'no') over (partition by run_id, claim_id, question) as has_a_no
    from counted
)

-- An agent role's yes lifts no hold, not even by a tie.
select
    run_id,
    claim_id,
    question,
    judge,
    judge_kind,
    agent_role,
    vote,
    answer,
    reason,
    seq
from contested
where answer <> 'abstain' and not (agent_role is not null and question = 'supported' and answer = 'yes' and has_a_no)
