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
        ('int_citations', 'mark', 'null'),
        ('int_sentence_faults', 'marks', 'null'),
        ('citation_warnings', '0', "format('%s: [%s:%s]', warning, source, slide)"),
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
        {{ has_mark('bit_or(marks)', citation_statuses()) }} as is_cited,
        array_agg(warning) filter (where warning is not null) as warnings
    from facts
    group by run_id, claim_id
)

select
    run_id::text as run_id,
    claim_id::text as claim_id,
    position::integer as position,
    text::text as text,
    is_cited::boolean as is_cited,
    {{ has_mark('marks', 'supported') }}::boolean as is_supported,
    {{ problems_of('marks | ' ~ mark_if('not is_cited', 'uncited')) }}::text[] as problems,
    array(
        select unnest(warnings)
        order by 1
    )::text[] as warnings
from gathered
