{# The distinct codes of a text array, in the order in which a verdict names its problems. #}
{% macro in_order(problems) -%}
    array(
        select code
        from unnest(array[
            'no_sentences', 'incomplete', 'omitted_statement', 'uncited', 'unknown_source', 'unknown_slide',
            'not_read', 'conflicted', 'stale', 'source_changed', 'mixed_lineage', 'forbidden_term', 'unrelated',
            'changed_figure', 'unsupported', 'rejected_before', 'unmatched_number', 'unmatched_quotation', 'forgotten'
        ]) as code
        where code = any({{ problems }})
    )
{%- endmacro %}

{# From the weakest, 1, to the strongest. #}
{% macro depth_of(basis) -%}
    array_position(array['markers', 'wording', 'local', 'model', 'human'], {{ basis }})
{%- endmacro %}

{% macro basis_at(depth) -%}
    (array['markers', 'wording', 'local', 'model', 'human'])[{{ depth }}]
{%- endmacro %}
