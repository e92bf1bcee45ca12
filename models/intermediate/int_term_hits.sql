{% set any_core %}
    array(select distinct '%' || core || '%' from {{ ref('stg_terms') }} where scope = 'answers')
{% endset %}

-- A term's pattern is tried only where its core stands. Postgres keeps 32 compiled patterns, so
-- with more terms than that it would compile each again for every sentence.
with suspects as (
    select
        run_id,
        claim_id,
        seq,
        lower(text collate "C") as lowered,
        -- A source's name in a marker is not something that the sentence says.
        regexp_replace(text, '\[[^][]*:[0-9 ,~–-]+\]', '', 'g') as prose
    from {{ ref('stg_claims') }}
    where
        exists (select 1 from {{ source('ledger', 'term') }})
        and lower(text collate "C") like any({{ any_core }})
),

patterns as materialized (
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
-- Unnesting has the two worked out once a sentence, and the offset keeps one scan of the sentences.
cross join unnest(array[suspects.lowered], array[suspects.prose]) as once (lowered, prose)
cross join
    lateral (
        select * from patterns
        where
            case
                when strpos(once.lowered, patterns.core) > 0
                    then once.prose ~* patterns.pattern and not once.prose ~* any(patterns.unless_patterns)
            end
        offset 0 -- noqa: AM09
    ) as terms
