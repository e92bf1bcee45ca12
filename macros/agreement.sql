{#
    Aggregates over items, each with its `yeses` and `noes`: both null for an item with fewer than
    two ratings. Either statistic is null where all ratings are of one class.
#}

{# 1 - the mean share of pairs that disagree, over the share that chance would give. #}
{% macro fleiss_kappa() -%}
    (1 - avg(yeses * noes / ((yeses + noes) * (yeses + noes - 1))) * sum(yeses + noes) ^ 2
        / nullif(sum(yeses) * sum(noes), 0))
{%- endmacro %}

{% macro krippendorff_alpha() -%}
    (1 - sum(yeses * noes / (yeses + noes - 1)) * (sum(yeses + noes) - 1) / nullif(sum(yeses) * sum(noes), 0))
{%- endmacro %}
