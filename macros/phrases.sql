{#
    A regular expression, for ~*, that finds a phrase. Latin words match whole, with their common
    endings ("cure" finds "cured", not "secure"). Korean matches inside a word, and a space in the phrase may be
    left out, since particles attach and spacing varies. Other cases of accented, Greek and Cyrillic
    letters are listed, because ~* knows them only under some locales.
#}
{% macro phrase_pattern(phrase) -%}
    {%- set lower = 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξοπρστυφχψωабвгдеёжзийклмнопрстуфхцчшщъыьэюя' -%}
    (
        select
            case when squeezed ~ '^[A-Za-z0-9]' then '(?<![A-Za-z0-9])' else '' end
            || string_agg(case
                when letter = ' ' then '[\s\u00a0\u3000]*'
                when letter ~ '[A-Za-z0-9]' then letter
                when letter in ('''', '’') then '[''’]'
                when ascii(letter) < 128 then '\' || letter
                else '[' || letter || translate(letter, '{{ lower }}{{ lower | upper }}', '{{ lower | upper }}{{ lower }}') || ']'
            end, '' order by place)
            || case
                when squeezed ~ '[A-Za-z]$' then '(?:s|es|d|ed|ing|ly)?(?![A-Za-z0-9])'
                when squeezed ~ '[0-9]$' then '(?![0-9])'
                else ''
            end
        from btrim(regexp_replace({{ phrase }}, '[\s\u00a0\u3000]+', ' ', 'g')) as squeezed
        cross join unnest(string_to_array(squeezed, null)) with ordinality as letters (letter, place)
        group by squeezed
    )
{%- endmacro %}

{# What words are made of, in lower case, as the inside of a character class. #}
{% macro word_letters() -%}
    0-9a-z\u00c0-\u1fff\u3040-\ud7a3
{%- endmacro %}

{% macro is_hangul(word) -%}
    (ascii({{ word }}) between ascii('가') and ascii('힣'))
{%- endmacro %}

{#
    A text's words, with their places. Each is cut to a stem, two syllables of Hangul or five other
    letters, so that particles and endings do not hide that two texts say the same.
#}
{% macro word_stems(text) -%}
    (
        select word[1] as word, left(word[1], case when {{ is_hangul('word[1]') }} then 2 else 5 end) as stem, place
        from regexp_matches(lower({{ text }}), '[{{ word_letters() }}]+', 'g') with ordinality as words (word, place)
    )
{%- endmacro %}

{# A text's distinct pairs of neighbouring stems. #}
{% macro word_pairs(text) -%}
    (
        select distinct stem || ' ' || next_stem as pair
        from (
            select stem, lead(stem) over (order by place) as next_stem from {{ word_stems(text) }} as words
        ) as stems
        where next_stem is not null
    )
{%- endmacro %}

{#
    What a sentence says, without what it cites: brackets that end in a number, after nothing but
    numbers or after a name and a colon, and the link behind them. A year in brackets stays.
#}
{% macro without_markers(text) -%}
    {%- set inside = '[^][［］【】〔〕]' -%}
    {%- set numbers = '[0-9０-９](?:[0-9０-９\\s,;，；、·&및‐‑‒–—−－~～〜∼-]|and)*' -%}
    {%- set name = '(?:' ~ inside ~ '|\\[' ~ inside ~ '*\\])*[:：]' -%}
    btrim(regexp_replace(
        {{ text }},
        '\s*\\?[[［【〔](?![12][0-9]{3}\])\[?\^?(?:{{ name }})?\s*{{ numbers }}(?:†{{ inside }}*)?\\?[]］】〕]\]?'
        '(?:\((?:[^()\s]|\([^()]*\))*(?: "[^"]*")?\))?',
        '', 'g'
    ))
{%- endmacro %}
