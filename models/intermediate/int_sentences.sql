-- A union and one grouping, not joins, so that a filter on run_id reaches every index.
with facts as (
    select
        run_id,
        claim_id,
        position,
        text,
        0 as marks,
        0 as marks_at_check,
        null::text as lineage,
        null::text as lineage_at_check
    from {{ ref('stg_claims') }}

    union all

    select
        run_id,
        claim_id,
        null::integer as position,
        null::text as text,
        {{ mark_of('status', citation_statuses()) }} as marks,
        {{ mark_of('status_at_check', citation_statuses()) }} as marks_at_check,
        lineage,
        lineage_at_check
    from {{ ref('int_citations') }}

    union all

    select
        run_id,
        claim_id,
        null::integer as position,
        null::text as text,
        {{ mark_if('is_banned', 'forbidden_term') }} as marks,
        {{ mark_if('was_banned', 'forbidden_term') }} as marks_at_check,
        null::text as lineage,
        null::text as lineage_at_check
    from {{ ref('int_term_hits') }}
)

select
    run_id,
    claim_id,
    min(position) as position,
    min(text) as text
    {%- for when in ['', '_at_check'] %},
        bit_or(marks{{ when }})
        | {{ mark_if('not ' ~ has_mark('bit_or(marks' ~ when ~ ')', citation_statuses()), 'uncited') }}
        | {{ mark_if('min(lineage' ~ when ~ ') <> max(lineage' ~ when ~ ')', 'mixed_lineage') }}
            as marks{{ when }}
    {%- endfor %}
from facts
group by run_id, claim_id
