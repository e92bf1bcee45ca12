with answers as (
    select
        *,
        case when key is null then 1 else count(*) over (partition by cohort, key) end as attempts
    from {{ ref('run_metrics') }}
    where kind = 'answer'
)

select
    cohort,
    run_id,
    key,
    question,
    created_at,
    is_verified_on_merit::integer as verified,
    is_declined::integer as declined,
    attempts::integer as attempts,
    supported_on_merit as supported,
    statements,
    used_reads_on_merit as used_reads,
    reads,
    faithful_sentences as faithful,
    judged_sentences as judged,
    nullif(lower(btrim(regexp_replace(question, '\s+', ' ', 'g'))), '') as wording,
    -- Where nothing is cited, no tier has anything to judge.
    case when cited_sentences > 0 then coalesce(trusted_tier, nullif(support_basis, 'human')) end as tier
from answers
where is_first_attempt
