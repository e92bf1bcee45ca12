{#
    A model over private tables. A view would lend its owner's rights to every role that may read
    it; a function runs with its caller's. `meta` gives what it `takes` and `returns`. Each
    argument needs a name: without one, pg_dump writes a function that cannot be restored.
#}
{% materialization groundbook_function, adapter='postgres' %}
    {%- set name = adapter.quote(this.schema) ~ '.' ~ adapter.quote(this.identifier) -%}
    {%- set meta = config.get('meta') -%}
    {% call statement('main') %}
        select pg_advisory_xact_lock(hashtext('{{ name }}')); -- Two dbt runs take turns.
        drop function if exists {{ name }};
        create function {{ name }}({{ meta['takes'] }}) returns table ({{ meta['returns'] }})
        language sql stable
        begin atomic
            {{ sql }};
        end
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': []}) }}
{% endmaterialization %}
