{% set ledger = '"' ~ source('ledger', 'run').schema ~ '"' -%}
{% set all_runs = 'array(select run_id from ' ~ ref('stg_runs') ~ ')' -%}

with rebuilt_standing_ban as (
    select * from {{ ledger }}.standing_bans(array(select term::text from {{ source('ledger', 'term') }}))
),

rebuilt_term_match as (
    select found.*
    from {{ source('ledger', 'run') }} as run
    cross join
        {{ ledger }}.term_matches(run, array(select ban from {{ source('ledger', 'standing_ban') }} as ban)) as found
),

rebuilt_judged_sentence as (
    select
        run_id,
        claim_id,
        key,
        parts
    from {{ ledger }}.keyed_sentences({{ all_runs }})
    where (run_id, claim_id) in (
        select
            support.run_id,
            support.claim_id
        from {{ source('ledger', 'support') }} as support
        where support.judge like 'human:%'
    )
),

rebuilt_textless_sentence as (
    select * from {{ ledger }}.textless_sentences({{ all_runs }})
),

rebuilt_verdict_match as (
    select * from {{ ledger }}.verdict_matches({{ all_runs }})
)

{% for name in ['standing_ban', 'term_match', 'judged_sentence', 'textless_sentence', 'verdict_match'] %}
    select '{{ name }}' as lookup
    from ({{ differences('rebuilt_' ~ name, source('ledger', name)) }}) as differing
    {{ 'union all' if not loop.last }}
{% endfor %}
