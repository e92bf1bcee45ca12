{# A model's grain: no two rows agree in all these columns. #}
{% test one_row_for(model, columns) %}
    select {{ columns | join(', ') }}
    from {{ model }}
    group by {{ columns | join(', ') }}
    having count(*) > 1
{% endtest %}
