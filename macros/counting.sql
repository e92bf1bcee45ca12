{#
    Table run_count holds the rows of int_run_counts, and triggers keep it up as facts arrive. This
    keeps it up as the models and thresholds change. Only the ledger's owner can change those.
    `match_if_outdated` does the same for the lookups of figures and cells.
#}
{% macro count_if_outdated(function='count_if_outdated') %}
    do $$
    begin
        if (
            select pg_has_role(relowner, 'usage') from pg_class
            where oid = to_regclass('"{{ groundbook.ledger_schema() }}".run_count')
        ) then
            perform "{{ groundbook.ledger_schema() }}".{{ function }}();
        end if;
    end $$
{% endmacro %}

{% macro count_on_new_thresholds() %}
    do $$
    begin
        create constraint trigger count_again after insert or update on {{ this }} initially deferred
        for each row execute function "{{ groundbook.ledger_schema() }}".count_on_new_thresholds();
    exception when duplicate_object then
    end $$
{% endmacro %}
