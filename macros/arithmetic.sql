{# Null when there is nothing to divide by: not measured is never zero. #}
{% macro ratio(part, whole) -%}
    (({{ part }})::double precision / nullif({{ whole }}, 0))
{%- endmacro %}

{% macro threshold(name) -%}
    (select value from {{ ref('thresholds') }} where name = '{{ name }}')
{%- endmacro %}

{# The number in `slides` that is closest to `slide`; the lower of two equally close. #}
{% macro nearest(slides, slide) -%}
    case
        when cardinality({{ slides }}) = 1 then {{ slides }}[1]
        else (select place from unnest({{ slides }}) as place order by abs(place - {{ slide }}), place limit 1)
    end
{%- endmacro %}
