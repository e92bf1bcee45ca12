{% macro normal_quantile(probability) -%}
    (select value from {{ ref('quantiles') }} where probability = {{ probability }} and degrees is null)
{%- endmacro %}

{# Student's, for a 95% interval. Between two rows of the seed it takes the wider. Null under one degree. #}
{% macro t_quantile(degrees) -%}
    (select min(value) from {{ ref('quantiles') }} as known where probability = 0.975 and known.degrees <= {{ degrees }})
{%- endmacro %}
