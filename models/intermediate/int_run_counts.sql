-- Each part is grouped by run and the parts are stacked, never joined: a filter on run_id then
-- reaches every index, and a scan of all runs needs no table of all sentences in memory.
with of_sentences as (
    select
        run_id,
        count(*) as sentences
    from {{ ref('stg_claims') }}
    group by run_id
),

of_steps as (
    select
        run_id::text as run_id,
        cardinality(retrieved) as candidates,
        cardinality(read) as logged_reads
    from {{ source('ledger', 'run_slides') }}
),

citations as (
    select
        run_id,
        -- One number for each sentence and slide of a run: distinct counts of text are much slower.
        hashtextextended(claim_id, 0) as sentence_key,
        hashtextextended(source, slide::bigint * 2 + is_passage::integer) as slide_key,
        mark as marks,
        mark_at_check as marks_at_check
    from {{ ref('int_citations') }}
    -- Ordering here has each status worked out once, not once for each aggregate below.
    order by run_id
),

of_citations as (
    select
        run_id,
        count(distinct sentence_key) as cited_sentences,
        count(distinct sentence_key) filter (where marks = {{ mark('supported') }}) as supported_sentences,
        count(distinct sentence_key) filter (where marks_at_check = {{ mark('supported') }}) as supported_at_check,
        count(distinct slide_key) filter (where marks = {{ mark('supported') }}) as used_slides,
        bit_or(marks) as marks,
        bit_or(marks_at_check) as marks_at_check
    from citations
    group by run_id
),

of_verdicts as (
    select
        run_id,
        {%- for code in ['exempt', 'judged', 'faithful'] %}
            count(*) filter (where {{ has_mark('marks', code) }}) as {{ code }}_sentences,
        {%- endfor %}
        bit_or(marks) as marks,
        bit_or(marks_at_check) as marks_at_check
    from {{ ref('int_judged_sentences') }}
    group by run_id
),

{% set marks = ['marks', 'marks_at_check'] -%}
{% set parts = [
    (ref('stg_runs'), []),
    ('of_sentences', ['sentences']),
    ('of_steps', ['candidates', 'logged_reads']),
    ('of_citations', ['cited_sentences', 'supported_sentences', 'supported_at_check', 'used_slides'] + marks),
    (ref('int_sentence_faults'), marks),
    ('of_verdicts', ['exempt_sentences', 'judged_sentences', 'faithful_sentences'] + marks),
] -%}
{% set columns = parts | map('last') | sum(start=[]) | unique | list -%}

stacked as (
    {%- for part, has in parts %}
        select
            {%- for column in columns %}
                {{ column if column in has else 0 }}::integer as {{ column }},
            {%- endfor %}
            run_id
        from {{ part }}
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
)

select
    {%- for column in columns %}
        {{ 'bit_or' if column in marks else 'max' }}({{ column }}) as {{ column }},
    {%- endfor %}
    run_id
from stacked
group by run_id
