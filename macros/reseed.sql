{#
    dbt truncates before it reseeds, and a reader with an older snapshot then sees no rows. Under
    this name, and not postgres__'s, the macro serves our seeds in a host project too, and only ours.
#}
{% macro reset_csv_table(model, full_refresh, old_relation, agate_table) %}
    {% set sql = 'delete from ' ~ old_relation.render() %}
    {% call statement('reset') %}
        lock table {{ old_relation.render() }} in share row exclusive mode;
        {{ sql }}
    {% endcall %}
    {{ return(sql) }}
{% endmacro %}
