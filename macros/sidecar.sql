{#
    As a package, this project runs under someone else's target and naming rules. dbt applies a
    package's generate_*_name macros to that package's nodes alone, so these keep our relations in
    the ledger's schema, under their own names, and leave the host's as they are.
#}
{% macro ledger_schema() -%}
    {{ var('groundbook_schema', env_var('GROUNDBOOK_SCHEMA', 'akm')) }}
{%- endmacro %}

{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- if node.resource_type in ('model', 'seed') -%}
        {{ groundbook.ledger_schema() }}
    {%- else -%}
        {{ default__generate_schema_name(custom_schema_name, node) }}
    {%- endif -%}
{%- endmacro %}

{# A host's project-wide setting outranks ours, and would drop the ledger's views for stale tables. #}
{% macro generate_alias_name(custom_alias_name, node) -%}
    {%- set wanted = 'groundbook_function' if node.fqn[1] == 'private' else 'groundbook_view' -%}
    {%- if node.resource_type == 'model' and node.config.materialized != wanted -%}
        {{ exceptions.raise_compiler_error(
            "This project would build Groundbook's " ~ node.name ~ " as " ~ node.config.materialized
            ~ ". Under models: in dbt_project.yml, add groundbook: {+materialized: groundbook_view,"
            ~ " private: {+materialized: groundbook_function}}."
        ) }}
    {%- endif -%}
    {{ default__generate_alias_name(custom_alias_name, node) }}
{%- endmacro %}

{# By default a ref() in a package finds the host's model of that name first. #}
{% macro require_own_inputs(model) %}
    {% for input in model.depends_on.nodes if input.split('.')[1] != model.package_name %}
        {{ exceptions.raise_compiler_error(
            input ~ " has the name of one of Groundbook's, and " ~ model.name ~ " would be built on it."
            ~ " Rename it, or under flags: in dbt_project.yml, set"
            ~ " require_ref_searches_node_package_before_root: true."
        ) }}
    {% endfor %}
{% endmacro %}
