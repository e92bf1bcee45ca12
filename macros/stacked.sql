{#
    The rows of several relations in one, to be grouped by `keys`. `parts` pairs each relation with
    the columns that it brings, as {name: type}; in its rows the others' columns are null.

    It does the work of a chain of left joins. Postgres passes a filter on a list of runs to every
    part of a union, but not across a join to a grouped relation.
#}
{% macro stacked(keys, parts) -%}
    {%- set columns = {} -%}
    {%- for _, brought in parts %}{% do columns.update(brought) %}{% endfor -%}
    {%- for relation, brought in parts %}
    select
        {{ keys | join(', ') }}
        {%- for name, type in columns.items() %},
        {{ name if name in brought else 'null' }}::{{ type }} as {{ name }}
        {%- endfor %}
    from {{ relation }}
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
