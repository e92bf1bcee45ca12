with wording as (
    select distinct phrase
    from {{ source('ledger', 'lens') }} as lens
    cross join unnest(array[lens.lens_id::text, lens.question::text, lens.guidance]) as phrases (phrase)
    where btrim(phrases.phrase) <> ''
)

select
    pattern,
    unless_patterns
from {{ ref('stg_terms') }}
where scope = 'reviews'

union all

select
    {{ phrase_pattern('wording.phrase') }} as pattern,
    '{}' as unless_patterns
from wording

union all

select
    scores.pattern,
    '{}' as unless_patterns
from unnest(array[
    '(?<![0-9/.])[0-9]+(?:\.[0-9]+)? ?(?:/|out of) ?(?:5|10|100)(?![0-9/])',
    '[0-9]+(?:\.[0-9]+)? ?(?:점(?![심포검원차점])|등급|(?:points|stars)(?![a-z]))',
    '(?<![a-z])(?:score[ds]?|rat(?:ed|ing)|graded?)(?: of| is| at|:)? ?(?:[0-9]+|[a-f][+-])',
    '(?:점수|평점|별점)[은는:]? ?[0-9]+',
    '[★☆⭐]{2,}'
]) as scores (pattern)
