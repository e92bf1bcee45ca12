with facts as (
    select
        run_id,
        claim_id,
        position,
        text,
        marks,
        null::text as warning
    from {{ ref('int_sentences') }}

    union all

    select
        run_id,
        claim_id,
        null::integer as position,
        null::text as text,
        0 as marks,
        format('%s: [%s:%s]', warning, source, slide) as warning
    from {{ ref('citation_warnings') }}
)

select
    run_id::text as run_id,
    claim_id::text as claim_id,
    min(position)::integer as position,
    min(text)::text as text,
    (not {{ has_mark('bit_or(marks)', 'uncited') }})::boolean as is_cited,
    {{ has_mark('bit_or(marks)', 'supported') }}::boolean as is_supported,
    {{ problems_of('bit_or(marks)') }}::text[] as problems,
    array_remove(array_agg(warning order by warning), null)::text[] as warnings
from facts
group by run_id, claim_id
