with lineages as (
    select
        markers.run_id,
        markers.claim_id,
        min(versions.lineage) <> max(versions.lineage) as is_mixed,
        min(versions.lineage_at_check) <> max(versions.lineage_at_check) as was_mixed
    from {{ ref('int_markers') }} as markers
    inner join {{ ref('int_source_versions') }} as versions on markers.version_id = versions.version_id
    where
        coalesce(versions.lineage, versions.lineage_at_check) is not null
        -- Worked out once, this spares a ledger with no lineages the scan.
        and (select count(met.lineage) > 0 from {{ source('ledger', 'source_version') }} as met)
    group by markers.run_id, markers.claim_id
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

union all

-- An erased sentence cannot be searched for the phrases that were banned when it was checked.
select
    forgetting.run_id::text as run_id,
    claims.claim_id,
    {{ mark('forgotten') }} as marks,
    {{ mark_if('claims.seq > banned.since', 'forgotten') }} as marks_at_check
from {{ source('ledger', 'forgetting') }} as forgetting
cross join (
    select min(from_seq) as since from {{ ref('stg_terms') }}
    where scope = 'answers'
) as banned
cross join
    lateral (
        -- The offset keeps this a probe of the index for each forgotten run.
        select * from {{ ref('stg_claims') }} as claim
        where claim.run_id = forgetting.run_id
        offset 0  -- noqa: AM09
    ) as claims
