{#
    The rows of a model named int_costly_*, planned by themselves and only if table `unless_empty`
    has a row. Their plans are so large that Postgres's JIT, which is on by default, would spend
    minutes compiling a query that runs in a second. See rows_without_jit() in the migrations.
#}
{% macro costly(model, unless_empty) -%}
    (
        select * from "{{ this.schema }}".rows_without_jit(null::{{ model }})
        where exists (select 1 from {{ unless_empty }})
    )
{%- endmacro %}
