{% set human = rank_of("'human'") -%}

-- Each *_by is the rank of the side that said it: humans 1, rules 2, agents 3.
with votes as (
    select
        run_id,
        claim_id,
        case when question = 'supported' and answer = 'yes' then {{ rank_of('judge_kind') }} end as confirmed_by,
        case when question = 'supported' and answer = 'no' then {{ rank_of('judge_kind') }} end as rejected_by,
        case
            when question = 'needs_citation' and answer = 'no' and is_settled then {{ rank_of('judge_kind') }}
        end as exempted_by,
        question = 'needs_citation' and answer = 'yes' and judge_kind = 'human' as is_a_statement,
        question = 'supported' and answer is not null and has_trusted_vote as is_decided
    from {{ ref('int_support_finals') }}
),

rewordings as (
    select
        run_id,
        claim_id,
        true as rewords_a_rejection
    from {{ ref('int_rewordings') }}
),

figure_holds as (
    select
        run_id,
        claim_id,
        problem as figure_problem
    from {{ ref('stg_figure_holds') }}
),

facts as (
    {{ stacked(['run_id', 'claim_id'], [
        (ref('int_sentence_scores'), {
            'tier': 'text', 'says': 'text', 'score': 'real', 'objection': 'text', 'is_doubtful': 'boolean',
            'excerpt_text_id': 'bigint', 'excerpt_start': 'integer', 'excerpt_end': 'integer',
        }),
        ('votes', {
            'confirmed_by': 'integer', 'rejected_by': 'integer', 'exempted_by': 'integer',
            'is_a_statement': 'boolean', 'is_decided': 'boolean',
        }),
        ('rewordings', {'rewords_a_rejection': 'boolean'}),
        ('figure_holds', {'figure_problem': 'text'}),
    ]) }}
),

sentences as (
    select
        run_id,
        claim_id,
        min(tier) as tier,
        min(score) as score,
        min(objection) as objection,
        min(excerpt_text_id) as excerpt_text_id,
        min(excerpt_start) as excerpt_start,
        min(excerpt_end) as excerpt_end,
        min(confirmed_by) as confirmed_by,
        min(rejected_by) as rejected_by,
        min(exempted_by) as exempted_by,
        bool_or(is_doubtful) as is_doubtful,
        bool_or(is_decided) as is_decided,
        bool_or(is_a_statement) as is_a_statement,
        bool_or(rewords_a_rejection) as rewords_a_rejection,
        string_agg(figure_problem, ',') as figure_problems,
        case
            when bool_or(is_a_statement or rejected_by = {{ human }}) then 'statement'
            else coalesce(min(says), 'statement')
        end as says
    from facts
    group by run_id, claim_id
),

decided as (
    select
        *,
        case
            when confirmed_by = {{ human }} or says <> 'statement' then null
            when rejected_by is not null then 'unsupported'
            when rewords_a_rejection then 'rejected_before'
            else objection
        end as problem
    from sentences
)

select
    run_id,
    claim_id,
    says,
    score,
    excerpt_text_id,
    excerpt_start,
    excerpt_end,
    problem,
    case when (confirmed_by = {{ human }}) is not true then figure_problems end as figure_problems,
    case when coalesce(confirmed_by, rejected_by) is not null then confirmed_by is not null end as is_faithful,
    -- What needs no citation needs no slide's support, unless a higher side says that it does.
    exempted_by is not null as needs_no_marker,
    (rejected_by < exempted_by) is not true and exempted_by is not null as is_excused,
    exempted_by = {{ human }} as is_excused_by_a_human,
    is_doubtful and problem is null and is_decided is not true and says = 'statement' as is_in_doubt,
    case
        when least(confirmed_by, rejected_by) = {{ human }} then 'human'
        when is_decided then 'model'
        when score is not null or says <> 'statement' then tier
    end as basis,
    is_a_statement
from decided
