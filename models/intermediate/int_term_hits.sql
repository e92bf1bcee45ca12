{% set any_term %}
    (select string_agg(pattern, '|') from {{ ref('stg_terms') }} where scope = 'answers')
{% endset %}

-- One pattern for all terms sifts the sentences; only what it finds is tried against each term.
with suspects as (
    select
        run_id,
        claim_id,
        seq,
        -- A source's name in a marker is not something that the sentence says.
        regexp_replace(text, '\[[^][]*:[0-9 ,~–-]+\]', '', 'g') as prose
    from {{ ref('stg_claims') }}
    where
        exists (select 1 from {{ source('ledger', 'term') }})
        and text ~* {{ any_term }}
),

terms as materialized (
    select * from {{ ref('stg_terms') }}
    where scope = 'answers'
)

select
    suspects.run_id,
    suspects.claim_id,
    terms.term,
    terms.until_seq is null as is_banned,
    suspects.seq between terms.from_seq and coalesce(terms.until_seq, suspects.seq) as was_banned
from suspects
inner join terms on suspects.prose ~* terms.pattern and not suspects.prose ~* any(terms.unless_patterns)
