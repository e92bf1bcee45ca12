-- The filter stands outside, and there is no CTE: otherwise Postgres sorts by run what the indexes
-- already have in that order.
select * from (
    select
        run_id,
        claim_id,
        source,
        slide,
        is_passage,
        version_id,
        text_id,
        state,
        null::integer as fault
    from {{ ref('stg_steps') }}

    union all

    select
        run_id::text as run_id,
        claim_id::text as claim_id,
        source::text as source,
        slide::integer as slide,
        is_passage,
        version_id,
        text_id,
        'claim_supported' as state,
        case
            when is_passage or text_id is not null then {{ mark('not_read') }}
            when version_id is not null then {{ mark('unknown_slide') }}
            else {{ mark('unknown_source') }}
        end as fault
    from {{ source('ledger', 'loose_marker') }}
) as markers
where state = 'claim_supported' and "{{ this.schema }}".planned_without_jit()
