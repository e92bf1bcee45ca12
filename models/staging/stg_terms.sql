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
    array(select {{ phrase_pattern('phrase') }} from unnest(versions.unless) as phrase) as unless_patterns,
    -- Whatever the pattern finds has this piece, once its ASCII letters are in lower case.
    coalesce((
        select piece
        from regexp_split_to_table(lower(versions.term collate "C"), '[^0-9a-z\u3040-\ud7a3]+') as piece -- noqa: RF02
        order by octet_length(piece) desc, piece asc
        limit 1
    ), '') as core
from versions
where not retired
