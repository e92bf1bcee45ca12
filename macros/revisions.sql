{# The revision that a source had at one point of the ledger's order; its last, if it was deleted. #}
{% macro revision_at(source_id, seq) -%}
    (
        select met.revision_id from {{ ref('stg_source_versions') }} as met
        where met.source_id = {{ source_id }} and met.seq <= {{ seq }} and met.revision_id is not null
        order by met.seq desc
        limit 1
    )
{%- endmacro %}

{#
    The revision whose numbers a row of layer_map means. The migrations' function of this name would
    read with its caller's rights, which a role that was granted one view does not have.
#}
{% macro mapped_revision(source_id, seq) -%}
    coalesce({{ revision_at(source_id, seq) }}, (
        select met.revision_id from {{ ref('stg_source_versions') }} as met
        where met.source_id = {{ source_id }} and met.revision_id is not null
        order by met.seq
        limit 1
    ))
{%- endmacro %}
