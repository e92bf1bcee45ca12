{#
    dbt's own view materialization drops the old view, and with it the analysts' views and the
    grants on it. This one replaces in place, one view a transaction. It waits only briefly for
    its lock and tries again, since a waiting replacement blocks every new reader.

    Postgres replaces a view only if columns are appended. An inner view that changed otherwise is
    renamed aside, still serving the views built on it until each of those is replaced in turn.
#}
{% materialization groundbook_view, adapter='postgres' %}
    {% set view = this.incorporate(type='view') %}
    {% do groundbook.require_own_inputs(model) %}
    {{ run_hooks(pre_hooks) }}

    {% call statement('main') %}
        set local lock_timeout = '200ms';
        do $groundbook$
        declare
            definition text := $definition$ create or replace view {{ view }} as {{ sql }}
            $definition$;
        begin
            for attempt in 1..600 loop
                begin
                    begin
                        execute definition;
                    exception when invalid_table_definition then
                        {% if model.access == 'public' %}
                        raise;
                        {% else %}
                        execute format(
                            'alter view {{ view }} rename to %I',
                            '{{ view.identifier }}__old' || '{{ view }}'::regclass::oid
                        );
                        execute definition;
                        {% endif %}
                    end;
                    return;
                exception when lock_not_available or deadlock_detected then
                    perform pg_sleep(0.3);
                end;
            end loop;
            raise exception 'a long query has kept view {{ view.identifier }} busy for five minutes';
        end $groundbook$;
        set local lock_timeout = default;
        {{ groundbook.comments(view, model) }}
    {% endcall %}

    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [view]}) }}
{% endmaterialization %}


{#
    A comment is what makes a view public, and so lets every reader's role read it. Only a mart gets
    one, whatever a host project's persist_docs says.
#}
{% macro comments(view, model) %}
    {%- if model.fqn[1] == 'marts' %}
        comment on view {{ view }} is {{ postgres_escape_comment(model.description) }};
        {%- for name, column in model.columns.items() %}
        comment on column {{ view }}.{{ adapter.quote(name) }} is {{ postgres_escape_comment(column.description) }};
        {%- endfor %}
    {%- else %}
        comment on view {{ view }} is null;
    {%- endif %}
{% endmacro %}


{#
    Also the tables and functions that a migration has set aside. One that a view still rests on
    stays, until a later run has replaced that view.
#}
{% macro drop_views_set_aside() %}
    do $$
    declare
        ledger oid := to_regnamespace('"{{ groundbook.ledger_schema() }}"');
        aside text;
        dropped boolean := true;
    begin
        while dropped loop
            dropped := false;
            for aside in
                select case relkind when 'v' then 'view ' else 'table ' end || oid::regclass from pg_class
                where relnamespace = ledger and relkind in ('v', 'r') and relname ~ ('__old' || oid || '$')
                union all
                select 'function ' || oid::regprocedure from pg_proc
                where pronamespace = ledger and proname ~ ('__old' || oid || '$')
            loop
                begin
                    execute 'drop ' || aside;
                    dropped := true;
                exception when dependent_objects_still_exist or insufficient_privilege then
                end;
            end loop;
        end loop;
    end $$
{% endmacro %}
