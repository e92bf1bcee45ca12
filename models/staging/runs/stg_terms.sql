with versions as (
    select
        term::text as term,
        unless::text[] as unless,
        scope::text as scope,
        retired,
        seq as from_seq,
        lead(seq) over (partition by term, scope order by seq) as until_seq
    from {{ source('ledger', 'term') }}
)

select
    term,
    scope,
    from_seq,
    until_seq,
    {{ phrase_pattern('versions.term') }} as pattern,
    array(select {{ phrase_pattern('phrase') }} from unnest(versions.unless) as phrase) as unless_patterns
from versions
where not retired
