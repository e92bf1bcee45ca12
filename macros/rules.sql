{#
    What each rule says of each manuscript. All three inputs have the column `item`.
    `manuscripts` also has scenes; `counts` has character, lines, words, lines_change and
    words_change; `rules` has lens_id, rule, character, at_least and at_most.
#}
{% macro rule_answers(manuscripts, counts, rules, item) -%}
    select
        manuscript.{{ item }},
        asked.lens_id,
        case
            when measured.value is null then 'abstain'
            when measured.value < asked.at_least or measured.value > asked.at_most then 'no'
            else 'yes'
        end as answer,
        case
            when measured.value is null then asked.rule || ' cannot be counted here'
            else concat(
                asked.rule,
                case when asked.rule not in ('scenes', 'characters') then ' of ' || coalesce(asked.character, one.character) end,
                ' is ', trim_scale(round(measured.value, 4)), '; yes takes ',
                concat_ws(' and ', 'at least ' || asked.at_least, 'at most ' || asked.at_most)
            )
        end as evidence,
        coalesce(asked.character, one.character) as speaker,
        measured.value
    from {{ manuscripts }} as manuscript
    inner join {{ rules }} as asked on manuscript.{{ item }} = asked.{{ item }}
    cross join lateral (
        select
            nullif(count(*) filter (where spoken.lines > 0), 0) as characters,
            nullif(sum(spoken.lines), 0) as lines,
            nullif(sum(spoken.words), 0) as words,
            case when count(spoken.lines_change) > 0 then 0 end as no_change
        from {{ counts }} as spoken
        where spoken.{{ item }} = manuscript.{{ item }}
    ) as everyone
    left join lateral (
        select spoken.* from {{ counts }} as spoken
        where spoken.{{ item }} = manuscript.{{ item }} and coalesce(lower(spoken.character) = lower(asked.character), true)
        order by spoken.lines desc, spoken.words desc, spoken.character asc
        limit 1
    ) as one on true
    cross join lateral (
        select
            case asked.rule
                when 'scenes' then manuscript.scenes
                when 'characters' then everyone.characters
                when 'lines' then coalesce(one.lines, 0 * everyone.lines)
                when 'words' then coalesce(one.words, 0 * everyone.lines)
                when 'line_share' then coalesce(one.lines, 0)::numeric / everyone.lines
                when 'word_share' then coalesce(one.words, 0)::numeric / everyone.words
                when 'lines_change' then coalesce(one.lines_change, everyone.no_change)
                when 'words_change' then coalesce(one.words_change, everyone.no_change)
            end as value
    ) as measured
{%- endmacro %}

{# Episode-scale lenses are asked first, and scene-scale ones last. #}
{% macro scale_order(scale) -%}
    (case {{ scale }} when 'episode' then 1 when 'scene' then 3 else 2 end)
{%- endmacro %}
