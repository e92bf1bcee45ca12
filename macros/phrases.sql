{# The migrations' function, since triggers match terms by the same pattern. #}
{% macro phrase_pattern(phrase) -%}
    "{{ this.schema }}".phrase_pattern({{ phrase }})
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

{% macro without_markers(text) -%}
    "{{ this.schema }}".without_markers({{ text }})
{%- endmacro %}
