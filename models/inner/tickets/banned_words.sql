{% set number = '(?<![0-9/.,])[0-9]+(?:\\.[0-9]+)?' %}
{% set spelt = '(?<![a-z])(?:zero|one|two|three|four|five|six|seven|eight|nine|ten)(?: and a half)?' %}
{% set count = '(?:' ~ number ~ '|' ~ spelt ~ ')' %}
{# After a grade the clause ends. After a count comes what is counted: 3 out of 4 sailors. #}
{% set no_noun = '(?![0-9/a-z]|[.,:][0-9]|-[a-z])(?! (?!(?:stars?|points?|marks?|for|on|in|at|as|and|but|or|so'
    ~ '|with|from|overall|because|since|though|here|now|is|would|seems|feels|script|draft|story|episode'
    ~ '|manuscript|effort|work|rating|score|grade)(?![a-z]))[a-z])' %}
{% set judged = '(?:평점|별점|총점|평가|총평|완성도|만족도|몰입도|몰입감|긴장감|흥미도|재미|개연성|독창성|작품성|상업성|대중성'
    ~ '|가독성|설득력|흡인력|구성력|문장력|전체적으로|종합)(?:[은는이가도를을]|으?로 치면)? ?[:=(]? ?(?:약|대략)? ?' %}
{% set verdict = '(?= ?(?:$|[.,!)]|입니|이다|이에|이네|이라고|감|정도|수준|만점|짜리 ?(?:원고|대본|작품|글)|[을를]? ?(?:주겠|줍니|줄 |드리|드립|매기|매깁)))' %}
{% set school = '시험|수능|모의고사|성적|내신|학점|과목|수학|채점|(?<![a-z])(?:exams?'
    ~ '|teacher|school|class|homework|report card)(?![a-z])' %}
{% set game = '홈런|경기|시합|야구|농구|축구|배구|양궁|득점|실점|역전|[0-9]회 ?[초말]|게임|화투|그림|도자기|한우|장애'
    ~ '|(?<![a-z])(?:game|match|team|inning|quarter|league|wins?|won|trails?|goals?|basket)(?![a-z])' %}
{% set sky = '하늘|장군|계급|어깨|호텔|식당|미슐랭|리뷰|배달|(?<![a-z])(?:sky|hotel|restaurant|michelin|flag|uniform)(?![a-z])' %}
{% set blood = '혈액|수혈|(?<![a-z])(?:blood|donor)(?![a-z])' %}
{% set label = '(?:lens(?:es)?|criterion|criteria|rubric|checklist|렌즈|항목|기준|지표)' %}

with wording as (
    select distinct
        phrases.phrase,
        phrases.is_name,
        {{ phrase_pattern('phrases.phrase') }} as pattern,
        -- No dictionary has L07 or lead_want.
        phrases.is_id and phrases.phrase ~ '[0-9_]' and phrases.phrase ~ '[^0-9. -]' as is_code,
        btrim(phrases.phrase) ~ '\s' and btrim(phrases.phrase) !~* '^(the|an?)\s+\S+$' as is_phrase
    from {{ ref('stg_lens_versions') }} as lens
    cross join
        lateral (
            values
            (lens.lens_id::text, true, true),
            (lens.name::text, false, true),
            (lens.question::text, false, false),
            (lens.guidance, false, false)
        ) as phrases (phrase, is_id, is_name)
    where btrim(phrases.phrase) <> ''
),

-- Each with the words that make it plot in its sentence, whether case counts, and whether the manuscript excuses it.
grades (pattern, plot, is_cased, may_be_plot) as (
    values
    ('{{ number }} ?/ ?(?:4|5|10|20|100){{ no_noun }}(?! ?(?:지점|박자|가량|쯤|분량))', null, false, false),
    ('{{ count }} out of (?:a possible )?{{ count }}{{ no_noun }}', null, false, false),
    ('{{ count }} out of {{ count }} (?:stars|points|marks)', null, false, false),
    ('{{ number }} ?점{{ verdict }}', '{{ school }}', false, false),
    (
        '{{ number }} ?점(?![심포검원차점수령]| ?(?:짜리 ?)?(?:홈런|슛|슈터|포|차|득점|실점|적시타|라인|앞서|앞선|뒤지|뒤진|리드))',
        '{{ school }}|{{ game }}', false, true
    ),
    ('(?:{{ number }}|(?<![A-Za-z])[A-FS][+0-]?) ?(?:등급|학점)', '{{ school }}|{{ game }}', true, true),
    ('{{ count }} points{{ no_noun }}', '{{ school }}|{{ game }}', false, true),
    ('{{ count }}[ -]stars?{{ no_noun }}', '{{ sky }}', false, true),
    ('별 ?(?:{{ number }} ?개|(?:한|두|세|네|다섯) ?개|둘|셋|넷|다섯)(?![국월])', '{{ sky }}', false, true),
    (
        '(?<![A-Za-z0-9+-])[A-DF](?:[+-]|[ -](?:plus|minus))(?![A-Za-z0-9+형스플급-]| and [A-D]-)',
        '{{ school }}|{{ blood }}', true, true
    ),
    ('(?<![A-Za-z])[A-FS][+-]?급{{ verdict }}', null, true, true),
    (
        '(?:{{ judged }}|(?:등급|학점|점수)[은는:] ?)(?:[A-FS](?![A-Za-z])[+0-]?|[상중하](?:$|(?=[.,)]|입니|이다)))',
        '{{ school }}', true, false
    ),
    (
        '(?<![A-Za-z])(?:[Gg]raded?|[Rr]at(?:ed|ing)|[Ss]core|[Oo]verall|[Vv]erdict'
        || '|(?:[Gg]ive|rate|grade) (?:it|this)(?: [a-z]+)?'
        || '|earns|deserves|merits|solid)(?: of| is|:)?(?: an?)? [A-F][+-]?{{ no_noun }}',
        '{{ school }}', true, false
    ),
    (
        '(?<![a-z])(?:score[ds]?|rat(?:ed|ing)|graded|(?:give|rate) (?:it|this))'
        || '(?: of| is| at|:)?(?: an?)? ?{{ number }}{{ no_noun }}',
        '{{ school }}|{{ game }}', false, false
    ),
    ('(?<![a-z])(?:score|rating|grade|overall|verdict) ?[:=] ?{{ number }}', null, false, false),
    ('(?:점수|등급)[은는:]? ?{{ number }}(?! ?(?:대|:) ?[0-9])', '{{ school }}|{{ game }}', false, false),
    ('{{ judged }}{{ number }}(?: ?(?:%|퍼센트|프로|점)|(?![0-9]|\.[0-9]){{ verdict }})', null, false, false),
    ('{{ number }} ?(?:%|퍼센트)(?:의| 정도의?| 수준의)? ?(?:완성|만족)', null, false, false),
    (
        '{{ number }} ?(?:%|percent) (?:complete|ready|there|done|finished|polished|of the way there)(?![a-z])',
        null, false, true
    ),
    (
        '(?<![a-z])(?:quality|completeness|readiness|polish|overall|(?:script|draft|manuscript) is)(?: is| of|:)?'
        || '(?: at)?(?: about| around| roughly)? {{ number }} ?(?:%|percent){{ no_noun }}',
        null, false, false
    ),
    ('[★☆⭐]{2,}', null, false, false)
)

select
    pattern,
    unless_patterns,
    false as is_cased,
    false as may_be_plot
from {{ ref('stg_terms') }}
where scope = 'reviews'

union all

select
    pattern,
    '{}' as unless_patterns,
    false as is_cased,
    is_name and not is_code as may_be_plot
from wording
where is_code or is_phrase

union all

-- An id or a name of one ordinary word gives a lens away only where it is used as a label.
select
    uses.pattern,
    '{}' as unless_patterns,
    uses.is_cased,
    uses.may_be_plot
from wording
cross join
    lateral (
        values
        (wording.pattern || '["''’”」』*`\]]* ?{{ label }}', false, false),
        ('{{ label }}:? ?["''‘“「『*`\[(]*' || wording.pattern, false, false),
        ('["''‘“「『`\[]' || wording.pattern || '["''’”」』`\]]', false, true),
        ('^[*]*' || wording.pattern || '[*]*:', false, true),
        (case when wording.phrase ~ '^[A-Z].' then '(?<=[a-z,;] )' || wording.pattern end, true, true)
    ) as uses (pattern, is_cased, may_be_plot)
where wording.is_name and not (wording.is_code or wording.is_phrase) and uses.pattern is not null

union all

select
    pattern,
    array_remove(array[plot], null) as unless_patterns,
    is_cased,
    may_be_plot
from grades
