{% set lacks_a_marker = 'not ' ~ has_mark('marks', ['cited', 'exempt']) -%}

-- A union and one grouping, not joins, so that a filter on run_id reaches every index.
with facts as (
    select
        run_id,
        claim_id,
        position,
        text,
        0 as marks,
        null::text as warning
    from {{ ref('stg_claims') }}

    {%- for model, marks, warning in [
        ('int_citations', '(mark | ' ~ mark('cited') ~ ')', 'null'),
        ('int_sentence_faults', 'marks', 'null'),
        ('int_judged_sentences', 'marks', 'null'),
        ('citation_warnings', '0', "format('%s: [%s:%s]', warning, source, slide)"),
        ('figure_warnings', '0', "format('%s: %s', warning, written)"),
    ] %}

        union all

        select
            run_id,
            claim_id,
            null::integer as position,
            null::text as text,
            {{ marks }}::integer as marks,
            {{ warning }}::text as warning
        from {{ ref(model) }}
    {%- endfor %}
),

gathered as (
    select
        run_id,
        claim_id,
        min(position) as position,
        min(text) as text,
        bit_or(marks) as marks,
        array_agg(warning) filter (where warning is not null) as warnings
    from facts
    group by run_id, claim_id
)

select
    run_id::text as run_id,
    claim_id::text as claim_id,
    position::integer as position,
    text::text as text,
    {{ has_mark('marks', 'cited') }}::boolean as is_cited,
    {{ has_mark('marks', 'supported') }}::boolean as is_supported,
    {{ problems_of('marks | ' ~ mark_if(lacks_a_marker, 'uncited')) }}::text[] as problems,
    array(
        select unnest(warnings)
        order by 1
    )::text[] as warnings,
    {{ has_mark('marks', 'exempt') }}::boolean as is_exempt,
    (case
        when {{ has_mark('marks', 'judged') }} then {{ has_mark('marks', 'faithful') }}
    end)::boolean as is_faithful
from gathered
