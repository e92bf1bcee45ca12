{#
    The totals of current answers, as columns over rows of run_metrics. With `first_attempts`, the
    same pass also totals those, current or not.
#}
{% macro answer_totals(first_attempts=false) -%}
    {%- set current = is_current_answer() -%}
    count(*) filter (where {{ current }}) as runs,
    count(*) filter (where {{ current }} and verdict = 'held') as held_runs,
    count(*) filter (where {{ current }} and verdict = 'waived') as waived_runs,
    count(*) filter (where {{ current }} and verdict = 'verified') as verified_runs,
    {%- for column in ['sentences', 'cited_sentences', 'supported_sentences', 'candidates', 'reads', 'used_reads'] %}
    {{ sum_of(column) }} as {{ column }},
    {%- endfor %}
    {{ ratio(sum_of('cited_sentences'), sum_of('statements')) }} as cite_ratio,
    {{ ratio(sum_of('supported_sentences'), sum_of('statements')) }} as rs,
    {{ ratio(sum_of('used_reads'), sum_of('reads')) }} as eu,
    {{ ratio(sum_of('supported_at_check'), sum_of('statements_at_check')) }} as rs_at_check,
    count(*) filter (where {{ current }} and verdict_at_check = 'held') as held_runs_at_check,
    {%- for column in ['exempt_sentences', 'judged_sentences', 'faithful_sentences'] %}
    {{ sum_of(column) }} as {{ column }},
    {%- endfor %}
    {{ ratio(sum_of('faithful_sentences'), sum_of('judged_sentences')) }} as faithfulness,
    {{ sum_of('statements') }} as statements,
    {{ sum_of('doubtful_sentences') }} as doubtful_sentences,
    count(*) filter (where {{ current }} and is_declined) as declined_runs
    {%- if first_attempts %},
    count(*) filter (where is_first_attempt) as questions,
    count(*) as attempts,
    count(*) filter (where is_first_attempt and is_verified_on_merit) as first_verified_runs,
    {{ ratio(sum_of('supported_on_merit', 'is_first_attempt'), sum_of('statements', 'is_first_attempt')) }} as first_rs
    {%- endif %}
{%- endmacro %}

{% macro sum_of(column, among=none) -%}
    coalesce(sum({{ column }}) filter (where {{ among or is_current_answer() }}), 0)::bigint
{%- endmacro %}

{# What `is_current` says of an answer. That also looks up summaries, which Postgres would plan anew for each total. #}
{% macro is_current_answer() -%}
    not is_withdrawn and not is_replaced
{%- endmacro %}
