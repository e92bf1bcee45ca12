{# Digits with whatever joins them, so that a date, time, version or range is one token. #}
{% macro digits_pattern() -%}
    [0-9]+(?:[,.:/~–-][0-9]+)*
{%- endmacro %}

{# A number as documents write it (2,387, 1.2만, 1만 2천, 3.5 million), or a date written with dots. #}
{% macro number_pattern() -%}
    {%- set scaled = digits_pattern() ~ '(?:[십백천만억조]+| [천만억조](?![가-힣]))' -%}
    [0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}(?![0-9])\.?
    {{- '|' ~ scaled ~ '(?: ?' ~ scaled ~ ')*(?: ?(?:[0-9]{1,4}|[0-9],[0-9]{3})(?![0-9년월%]|[,.][0-9]))?' -}}
    {{- '|' ~ digits_pattern() ~ '(?:(?: ?(?:[Tt]housand|[Mm]illion|[Bb]illion|[Tt]rillion|bn)|[kKMB])(?![A-Za-z]))?' -}}
{%- endmacro %}

{# The value of a token of number_pattern, or null if it is no single quantity. #}
{% macro number_value(token) -%}
    (
        select case when bool_and(amount is not null) then sum(amount * large) end
        from regexp_matches({{ token }}, '([^만억조]+)([만억조]?)', 'g') as groups (found)
        cross join lateral (
            values (case groups.found[2] when '만' then 1e4 when '억' then 1e8 when '조' then 1e12 else 1 end)
        ) as of_group (large)
        cross join regexp_matches(groups.found[1], '([0-9][^ 십백천A-Za-z]*) ?([십백천]|[A-Za-z]*)', 'g') as terms (found)
        cross join lateral (
            values (case
                when terms.found[1] ~ '^([0-9]{1,3}(,[0-9]{3}){1,9}|[0-9]{1,30})(\.[0-9]{1,30})?$'
                    then replace(terms.found[1], ',', '')::numeric
            end * case lower(terms.found[2])
                when '' then 1 when '십' then 10 when '백' then 100
                when '천' then 1e3 when 'k' then 1e3 when 'thousand' then 1e3
                when 'm' then 1e6 when 'million' then 1e6
                when 'b' then 1e9 when 'bn' then 1e9 when 'billion' then 1e9
                when 'trillion' then 1e12
            end)
        ) as of_term (amount)
    )
{%- endmacro %}

{# Half of a value's last digit that is not a trailing zero: 50 for 2400, 0.05 for 1.2. #}
{% macro rounding_of(value) -%}
    trim_scale(0.5 * case
        when min_scale({{ value }}) > 0 then 10::numeric ^ -min_scale({{ value }})
        else 10::numeric ^ length(substring(trunc({{ value }})::text from '[1-9](0*)$'))
    end)
{%- endmacro %}
