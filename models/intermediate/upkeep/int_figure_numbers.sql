{% set months = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?' -%}

with figures as materialized (
    select * from {{ ref('int_figures') }}
),

slides as materialized (
    select
        figures.figure_id,
        figures.unit,
        figures.pattern,
        slides.source,
        slides.slide,
        slides.text,
        -- One character for another, so that places in it are places in the text.
        translate(slides.text, E'０１２３４５６７８９，．％：−\u00a0\u3000', '0123456789,.%:-  ') as plain
    from figures
    -- The offset has each figure's pattern compiled once, not once a slide.
    cross join lateral (
        select * from {{ ref('int_slides') }} as found
        where found.text ~* figures.pattern
        offset 0
    ) as slides
),

tokens as (
    select
        slides.figure_id,
        slides.unit,
        slides.source,
        slides.slide,
        found.token,
        found.start_char,
        right(left(slides.plain, found.start_char - 1), 30) as ahead,
        substr(slides.plain, found.start_char + length(found.token), 30) as behind
    from slides
    cross join lateral (
        select
            parts.token[1] as token,
            (sum(length(parts.piece) + length(parts.token[1])) over (order by parts.turn) - length(parts.token[1]) + 1)
            ::integer as start_char
        from rows from (
            regexp_split_to_table(slides.plain, '{{ number_pattern() }}'),
            regexp_matches(slides.plain, '{{ number_pattern() }}', 'g')
        ) with ordinality as parts (piece, token, turn)
    ) as found
    where found.token is not null
),

read as (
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
        ) as is_label
    from tokens
)

select
    figure_id,
    source,
    slide,
    start_char - is_negative::integer as start_char,
    start_char + length(token) as end_char,
    trim_scale(case when is_negative then -size else size end) as value,
    has_unit,
    ahead ~* '((^|[^가-힣])(약|대략)|(^|[^a-z])(about|around|roughly|approximately|approx\.|nearly)|[~≈]) ?[$₩€£]?$'
    or behind ~ '^(여|[^ ]{0,3} ?(가량|정도|내외|안팎|쯤))' as is_approximate
from read
where
    size is not null
    and (has_unit or not is_label)
    -- Where the figure has a unit, a number with another one is about something else. A particle is none.
    and (unit is null or has_unit or behind !~ '^( ?%|(?![이가은는을를로으에의와과도입였예다까부여])[가-힣]|[A-Za-z])')
