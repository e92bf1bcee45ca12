with fitted as (
    select support.seq
    from {{ ref('stg_support_fits') }} as fit
    cross join unnest(fit.fitted_on) as used (support_id)
    inner join {{ ref('stg_support_verdicts') }} as support on used.support_id = support.support_id
),

stated as (
    select
        draws.*,
        drawn.place,
        drawn.run_id,
        drawn.claim_id,
        drawn.score::double precision as score,
        case
            when votes.is_fitted then 'fitted'
            when finals.supported = 'yes' then 'supported'
            when finals.supported = 'no' then 'unsupported'
            when finals.is_exempt then 'exempt'
            when
                finals.is_tied
                or drawn.run_id in (select forgetting.run_id from {{ ref('stg_forgettings') }} as forgetting)
                or (drawn.run_id, drawn.claim_id) in (
                    select
                        skips.run_id,
                        skips.claim_id
                    from {{ ref('stg_sample_skips') }} as skips
                )
                then 'skipped'
            else 'waiting'
        end as state
    from {{ ref('int_latest_draws') }} as draws
    inner join {{ ref('stg_drawn_sentences') }} as drawn on draws.draw_id = drawn.draw_id
    cross join
        lateral (
            select
                min(said.answer) filter (where said.question = 'supported') as supported,
                bool_or(said.question = 'needs_citation' and said.answer = 'no') as is_exempt,
                bool_or(said.answer is null) as is_tied
            from {{ ref('int_support_finals') }} as said
            where said.run_id = drawn.run_id and said.claim_id = drawn.claim_id and said.judge_kind = 'human'
        ) as finals
    cross join lateral (
        select bool_or(said.seq in (select fitted.seq from fitted)) as is_fitted
        from {{ ref('int_support_votes') }} as said
        where finals.supported is not null and said.run_id = drawn.run_id and said.claim_id = drawn.claim_id
    ) as votes
)

-- Only an unbroken start of the random order is a random sample. Beyond a gap, a sentence has its
-- verdict because somebody picked it.
select
    *,
    state in ('supported', 'unsupported')
    and not bool_or(state = 'waiting') over (partition by cohort order by place) as is_counted
from stated
