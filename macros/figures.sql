{# The numbers and quotations of a sentence, and whether its slides have them. #}

{#
    False of a sentence that is all words and plain markers, which then costs nothing more. The
    pattern is anchored and has no lookaround, so one pass decides it.
#}
{% macro may_hold_a_figure(text) -%}
    {{ text }} collate "C" !~ '^(?:[^[0-9０-９"“‘「『«'']|[A-Za-z]''|\[(?:[^][]*:[0-9]+|[0-9]{1,3})\])*$'
{%- endmacro %}

{#
    One row (written, value) a number. Each end of a range and each part of a date or time is a
    number, and a version gives a row for each of its parts. Each row repeats what is written, so that
    is cut short.
#}
{% macro numbers_in(text) -%}
    (
        select left(token.found[1], 200) as written, part.value
        from regexp_matches(
            regexp_replace(translate({{ text }}, '０１２３４５６７８９', '0123456789'), '([0-9])[:/~–-](?=[0-9])', '\1 ; ', 'g'),
            '{{ number_pattern() }}', 'g'
        ) as token (found)
        cross join unnest(array[{{ number_value('token.found[1]') }}]) as whole (value)
        cross join unnest(case
            when whole.value is not null then array[whole.value]
            else array(select left(digits[1], 1000)::numeric from regexp_matches(token.found[1], '[0-9]+', 'g') as digits)
        end) as part (value)
    )
{%- endmacro %}

{# Digits that state nothing: a list item's number, an address, "slide 12", and names such as CO2. #}
{% macro without_labels(text) -%}
    regexp_replace(
        {{ text }},
        '(?:^|\n)[\s*#>-]*\(?[0-9]{1,2}[.)]\**(?![!-~])|\([0-9]\)|(?:https?://|www\.)[!-~]+|\]\([^()\s]*\)'
        '|(?:[Ss]lide|[Pp]assage|슬라이드) [0-9]+(?![0-9장개%])|[0-9]+번 슬라이드'
        '|(?:[A-Za-z]|[A-Z]-)[0-9][0-9A-Za-z]*(?:\.[0-9]+)*',
        ' ', 'g'
    )
{%- endmacro %}

{# One row (written) a quotation, with its marks. An apostrophe or an inch sign opens none. #}
{% macro quotations_in(text) -%}
    (
        select found[1] as written
        from regexp_matches(
            {{ text }},
            '“[^“”"]+[”"]|「[^「」]+」|『[^『』]+』|«[^«»]+»|(?<![0-9])"[^"\s][^"”]*["”]'
            '|(?<![A-Za-z0-9\u00c0-\u024f])[‘''][^‘’''\s0-9](?:[^‘’'']|(?<=[A-Za-z])[’''][A-Za-z])*[’''](?![A-Za-z0-9])',
            'g'
        ) as found
    )
{%- endmacro %}

{# Quoting may change case, spacing and punctuation. #}
{% macro letters_of(text) -%}
    regexp_replace(lower({{ text }}), '[^{{ word_letters() }}]+', '', 'g')
{%- endmacro %}
