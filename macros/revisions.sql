{# The revision that a source had at one point of the ledger's order; its last, if it was deleted. #}
{% macro revision_at(source_id, seq) -%}
    (
        select met.revision_id from {{ source('ledger', 'source_version') }} as met
        where met.source_id = {{ source_id }} and met.seq <= {{ seq }} and met.revision_id is not null
        order by met.seq desc
        limit 1
    )
{%- endmacro %}
