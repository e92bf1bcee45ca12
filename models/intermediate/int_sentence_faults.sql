with lineages as (
    select
        run_id,
        claim_id,
        min(lineage) <> max(lineage) as is_mixed,
        min(lineage_at_check) <> max(lineage_at_check) as was_mixed
    from {{ ref('int_citations') }}
    where lineage is not null or lineage_at_check is not null
    group by run_id, claim_id
)

select
    run_id,
    claim_id,
    {{ mark_if('is_mixed', 'mixed_lineage') }} as marks,
    {{ mark_if('was_mixed', 'mixed_lineage') }} as marks_at_check
from lineages
where is_mixed or was_mixed

union all

select
    run_id,
    claim_id,
    {{ mark_if('is_banned', 'forbidden_term') }} as marks,
    {{ mark_if('was_banned', 'forbidden_term') }} as marks_at_check
from {{ ref('int_term_hits') }}
