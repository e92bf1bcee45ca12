{# The totals of current answers for each value of `grain`, which comes out as column `name`. #}
{% macro answer_totals(grain, name) %}
    select
        {{ grain }} as {{ name }},
        count(*) as runs,
        count(*) filter (where verdict = 'held') as held_runs,
        count(*) filter (where verdict = 'waived') as waived_runs,
        count(*) filter (where verdict = 'verified') as verified_runs,
        {%- for column in ['sentences', 'cited_sentences', 'supported_sentences', 'candidates', 'reads', 'used_reads'] %}
        sum({{ column }})::bigint as {{ column }},
        {%- endfor %}
        {{ ratio('sum(cited_sentences)', 'sum(statements)') }} as cite_ratio,
        {{ ratio('sum(supported_sentences)', 'sum(statements)') }} as rs,
        {{ ratio('sum(used_reads)', 'sum(reads)') }} as eu,
        {{ ratio('sum(supported_at_check)', 'sum(statements_at_check)') }} as rs_at_check,
        count(*) filter (where verdict_at_check = 'held') as held_runs_at_check,
        {%- for column in ['exempt_sentences', 'judged_sentences', 'faithful_sentences'] %}
        sum({{ column }})::bigint as {{ column }},
        {%- endfor %}
        {{ ratio('sum(faithful_sentences)', 'sum(judged_sentences)') }} as faithfulness,
        sum(statements)::bigint as statements,
        sum(doubtful_sentences)::bigint as doubtful_sentences,
        count(*) filter (where is_declined) as declined_runs
    from {{ ref('run_metrics') }}
    where is_current and kind = 'answer'
    group by 1
{% endmacro %}
