{#
    What is true of a sentence or a run travels between models as "marks", one bit a code, because
    a single bit_or() then does the work of ten aggregates. Public views spell the codes out.
#}
{% macro problem_codes() %}
    {{ return([
        'no_sentences', 'uncited', 'unknown_source', 'unknown_slide', 'not_read', 'conflicted',
        'stale', 'mixed_lineage', 'forbidden_term', 'unsupported', 'unmatched_number', 'unmatched_quotation',
        'forgotten',
    ]) }}
{% endmacro %}

{% macro citation_statuses() %}
    {{ return(['supported', 'unknown_source', 'unknown_slide', 'not_read', 'conflicted', 'stale', 'unsupported']) }}
{% endmacro %}

{% macro figure_codes() %}
    {{ return(['unmatched_number', 'unmatched_quotation']) }}
{% endmacro %}

{# The bits of one code, or of a list of them. #}
{% macro mark(codes) -%}
    {%- set known = ['supported'] + problem_codes() + ['cited', 'exempt', 'judged', 'faithful'] -%}
    {%- set bits = [] -%}
    {%- for code in ([codes] if codes is string else codes) -%}
        {%- do bits.append(2 ** known.index(code)) -%}
    {%- endfor -%}
    {{ bits | sum }}
{%- endmacro %}

{% macro has_mark(marks, codes) -%}
    (({{ marks }}) & {{ mark(codes) }} <> 0)
{%- endmacro %}

{% macro mark_if(condition, code) -%}
    (case when {{ condition }} then {{ mark(code) }} else 0 end)
{%- endmacro %}

{# The bit of the code that a text column holds. #}
{% macro mark_of(column, codes) -%}
    (case {{ column }}
        {%- for code in codes %} when '{{ code }}' then {{ mark(code) }}{% endfor %} else 0 end)
{%- endmacro %}

{# The code of a column that holds one bit. #}
{% macro code_of(column, codes) -%}
    (case {{ column }} {%- for code in codes %} when {{ mark(code) }} then '{{ code }}'{% endfor %} end)
{%- endmacro %}

{% macro problems_of(marks) -%}
    array_remove(array[
        {%- for code in problem_codes() %}
        case when {{ has_mark(marks, code) }} then '{{ code }}' end{{ ',' if not loop.last }}
        {%- endfor %}
    ], null)
{%- endmacro %}
