{#
    Whether the session's role may see the words of a stored text, which is in doubt only for text
    of an attached table. Any copy of a text, such as an index, must pass this before it is shown.
    The subqueries run once a statement, and for the owner or with no table attached that is all.
#}
{% macro is_shown(text_id) -%}
    {%- set tables = '(select "' ~ this.schema ~ '".open_tables())' -%}
    ({{ tables }} is null or "{{ this.schema }}".is_shown({{ text_id }}, {{ tables }}))
{%- endmacro %}
