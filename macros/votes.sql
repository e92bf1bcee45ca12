{#
    The vote on any yes/no question. `ballots` has the columns in `item`, which say what was
    asked, and judge, vote, answer (yes, no or abstain), judged_at, recorded_at and seq.
#}
{% macro judge_kind(judge) -%}
    (case split_part({{ judge }}, ':', 1) when 'human' then 'human' when 'rule' then 'rule' else 'agent' end)
{%- endmacro %}

{# The lower outranks the higher. #}
{% macro rank_of(kind) -%}
    array_position(array['human', 'rule', 'agent'], {{ kind }})
{%- endmacro %}

{# Each human's latest ballot, and each (judge, vote) of the others. A future date gains nothing. #}
{% macro counted_votes(ballots, item) -%}
    {%- set voter = item | join(', ') ~ ", judge, case when judge not like 'human:%' then vote end" -%}
    select distinct on ({{ voter }}) *, {{ judge_kind('judge') }} as judge_kind
    from {{ ballots }}
    order by {{ voter }}, least(judged_at, recorded_at) desc, seq desc
{%- endmacro %}

{# The yes and no votes of each kind of judge on each item, and any aggregate that is `also` wanted. #}
{% macro tally(counted, item, also=none) -%}
    select
        {{ item | join(', ') }},
        judge_kind,
        count(*) filter (where answer = 'yes') as yes_votes,
        count(*) filter (where answer = 'no') as no_votes
        {{- ', ' ~ also if also }}
    from {{ counted }}
    group by {{ item | join(', ') }}, judge_kind
{%- endmacro %}

{# The majority of the ranking side: humans, then rules, then agents, if it said yes or no at all. #}
{% macro final_vote(counted, item, also=none) -%}
    select distinct on ({{ item | join(', ') }})
        *,
        case when yes_votes > no_votes then 'yes' when no_votes > yes_votes then 'no' end as answer,
        yes_votes > 0 and no_votes > 0 as is_split,
        yes_votes <> no_votes
        and (judge_kind <> 'agent' or yes_votes + no_votes >= {{ threshold('settling_votes') }}) as is_settled
    from ({{ tally(counted, item, also) }}) as sides
    order by
        {{ item | join(', ') }}, yes_votes + no_votes = 0,
        {{ rank_of('judge_kind') }}
{%- endmacro %}

{# A miss is a final answer other than the lens's good one. #}
{% macro is_miss(answer, good_answer) -%}
    coalesce({{ answer }} <> {{ good_answer }}, false)
{%- endmacro %}
