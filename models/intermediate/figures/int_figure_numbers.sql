{% set months = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)'
    ~ '(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?' -%}
{% set changed = '늘[어었고며린려렸]|줄[어었고며인여였]|증가[하해했한]|감소[하해했한]|상승[하해했한]|하락[하해했한]'
    ~ '|(증가|감소|상승|하락)(?![가-힣])|올[라랐]|오른 ' -%}
{% set moved = 'rose|risen|rises?|grew|grown|grows?|fell|fallen|falls?|dropped|increased|decreased|declined'
    ~ '|up|down' -%}

with slides as materialized (
    select
        *,
        -- One character for another, so that places in it are places in the text.
        translate(text, e'０１２３４５６７８９，．％：−\u00a0\u3000', '0123456789,.%:-  ') as plain
    from {{ ref('int_figure_texts') }}
),

-- A slide is cut into numbers and the pieces before them, in one pass however long it is.
tokens as materialized (
    select
        slides.figure_id,
        slides.unit,
        slides.text_id,
        parts.token,
        (sum(length(parts.piece || parts.token)) over in_order - length(parts.token) + 1)::integer as start_char,
        right(concat(lag(parts.token) over in_order, parts.piece), 30) as ahead,
        left(concat(lead(parts.piece) over in_order, lead(parts.token) over in_order), 30) as behind,
        left(lead(parts.piece, 2) over in_order, 10) as behind_next
    from slides
    cross join
        unnest(
            regexp_split_to_array(slides.plain, '{{ number_pattern() }}'),
            array(select (regexp_matches(slides.plain, '{{ number_pattern() }}', 'g'))[1])
        ) with ordinality as parts (piece, token, turn)
    window in_order as (partition by slides.figure_id, slides.text_id order by parts.turn)
),

read as materialized (
    select
        *,
        {{ number_value('tokens.token') }} as size,
        ahead ~ '(^|[^\n0-9 ] |[(:=])-$' as is_negative,
        coalesce(
            starts_with(lower(ltrim(behind, ' *_여')), lower(unit))
            or (unit !~ '[가-힣]' and right(ahead, length(unit)) = unit),
            false
        ) as has_unit,
        -- A date, an ordinal, a list's number, a marker or part of a name such as Q3.
        ahead ~ '([A-Za-z#제]|[A-Za-z]-|\[|\[[^][]*: ?|{{ months }}\.? )$'
        or behind ~ '^(년|월|일|분기|주차|차|장|절|쪽|번째|(st|nd|rd|th)(?![a-z])| {{ months }}(?![a-z]))'
        or (token ~ '^[0-9]{1,2}$' and ahead ~ '(^|\n)[ #>]*$' and behind ~ '^[.)] ')
        or (
            token ~ '^(19|20)[0-9]{2}$'
            and (ahead ~* '((^|[^a-z])(in|since|for|until|as of|end of|year|fy) |[0-9], |\()$' or behind ~ '^ ?(기준|현재)')
        ) as is_label,
        -- How much the quantity changed, or what it changed from: neither is its value.
        behind ~ '^[*_]*(%p?| ?[가-힣]{0,4})[*_]*(?<![로지 ]) ?(더 )?({{ changed }})'
        or (
            behind ~ '^(%| ?[가-힣]{0,3})[*_]*(에서|부터) (약 |총 )?[*_]*[0-9]'
            and coalesce(behind_next, '') ~ '^[*_]*(%| ?[가-힣]{0,3})[*_]*(로|까지)'
        )
        or behind ~ '^(%| ?[가-힣]{0,3})[*_]* ?(→|->|⇒) ?[*_]*[0-9]'
        or ahead ~* '(^|[^a-z])({{ moved }})( by| from)? (about |around |nearly )?[*_]*[$₩€£]?$'
        or (ahead ~* '(^|[^a-z])from [*_]*[$₩€£]?$' and behind ~* '^[^0-9.]{0,16} to [*_]*[$₩€£]?[0-9]') as is_change
    from tokens
    where token is not null
)

select
    figure_id,
    text_id,
    start_char - is_negative::integer as start_char,
    start_char + length(token) as end_char,
    trim_scale(case when is_negative then -size else size end) as value,
    has_unit,
    ahead ~* '((^|[^가-힣])(약|대략)|(^|[^a-z])(about|around|roughly|approximately|approx\.|nearly)|[~≈]) ?[$₩€£]?$'
    or behind ~ '^(여|[^ ]{0,3} ?(가량|정도|내외|안팎|쯤))' as is_approximate
from read
where
    size is not null
    and not is_change
    and (has_unit or not is_label)
    -- Where the figure has a unit, a number with another one is about something else. A particle is none.
    and (unit is null or has_unit or behind !~ '^( ?%|(?![이가은는을를로으에의와과도입였예다까부여])[가-힣]|[A-Za-z])')
