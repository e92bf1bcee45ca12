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

{#
    Each judge against the humans. `votes` has judge, answer (yes, no or abstain) and human_answer,
    which is null where the humans have no final one.
#}
{% macro against_humans(votes) -%}
    select
        counts.*,
        {{ ratio('agreed', 'items') }} as accuracy,
        {{ ratio('gained', 'possible') }} as cohen_kappa,
        {{ ratio('judge_yes', 'items') }} as yes_rate,
        gained < nullif(possible, 0) * {{ threshold('judge_kappa_floor') }} as is_weak
    from (
        select
            judge,
            count(*) filter (where answer = 'abstain') as abstentions,
            count(human_answer) filter (where answer <> 'abstain') as items,
            count(*) filter (where answer = human_answer) as agreed,
            count(*) filter (where answer = 'no' and human_answer = 'no') as agreed_no,
            count(human_answer) filter (where answer = 'yes') as judge_yes,
            count(*) filter (where answer <> 'abstain' and human_answer = 'yes') as human_yes
        from {{ votes }}
        group by judge
    ) as counts
    cross join lateral (select judge_yes * human_yes + (items - judge_yes) * (items - human_yes) as by_chance) as chance
    {#- kappa = gained / possible, both times items squared so that they stay whole numbers. #}
    cross join lateral (select agreed * items - by_chance as gained, items * items - by_chance as possible) as kappa
{%- endmacro %}
