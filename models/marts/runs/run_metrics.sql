{#- What can befall an answer whatever it says. On its merit, these count only as its check found them. -#}
{% set passing = "array['stale', 'conflicted', 'source_changed', 'forbidden_term', 'forgotten']" -%}

select
    run_id::text as run_id,
    key::text as key,
    is_current::boolean as is_current,
    kind::text as kind,
    question::text as question,
    agent::text as agent,
    cohort::text as cohort,
    created_at::timestamptz as created_at,
    sentences::integer as sentences,
    cited_sentences::integer as cited_sentences,
    supported_sentences::integer as supported_sentences,
    candidates::integer as candidates,
    reads::integer as reads,
    reads_basis::text as reads_basis,
    used_reads::integer as used_reads,
    {{ ratio('cited_sentences', 'statements') }} as cite_ratio,
    {{ ratio('supported_sentences', 'statements') }} as rs,
    {{ ratio('used_reads', 'reads') }} as eu,
    verdict::text as verdict,
    nullif(array_to_string(problems, ', '), '')::text as hold_reason,
    {{ ratio('supported_at_check', 'statements_at_check') }} as rs_at_check,
    verdict_at_check::text as verdict_at_check,
    problems::text[] as problems,
    supported_at_check::integer as supported_at_check,
    is_withdrawn::boolean as is_withdrawn,
    exempt_sentences::integer as exempt_sentences,
    judged_sentences::integer as judged_sentences,
    faithful_sentences::integer as faithful_sentences,
    {{ ratio('faithful_sentences', 'judged_sentences') }} as faithfulness,
    statements::integer as statements,
    statements_at_check::integer as statements_at_check,
    weakest_basis::text as support_basis,
    doubtful_sentences::integer as doubtful_sentences,
    (statements = 0 and declining_sentences > 0)::boolean as is_declined,
    trusted_tier::text as trusted_tier,
    array_remove(array[
        case when agent_role is not null and cites_recorders_text then 'own_text' end,
        case when reads_basis = 'none' and kind <> 'cell' and cited_sentences > 0 then 'reads_unknown' end
    ], null)::text[] as caveats,
    is_first_attempt::boolean as is_first_attempt,
    (
        problems <@ {{ passing }}
        and not had_a_passing_problem and not (statements = 0 and declining_sentences > 0)
    )::boolean as is_verified_on_merit,
    least(ever_supported_sentences, case when had_a_passing_problem then supported_at_check end)::integer
        as supported_on_merit,
    case
        when reads_basis = 'none' then 0
        else least(ever_used_slides, case when had_a_passing_problem then used_at_check end)
    end::integer as used_reads_on_merit,
    is_replaced::boolean as is_replaced
from (
    select
        runs.*,
        at_check.statements as statements_at_check,
        at_check.supported_sentences as supported_at_check,
        at_check.used_slides as used_at_check,
        coalesce(at_check.problems, case when at_check.was_held then runs.problems else '{}' end)
        && {{ passing }} as had_a_passing_problem,
        case runs.reads_basis when 'assumed' then runs.candidates else runs.logged_reads end as reads,
        case runs.reads_basis when 'none' then 0 else runs.used_slides end as used_reads,
        case
            when runs.problems = '{}' then 'verified'
            when runs.problems <@ runs.waived_problems then 'waived'
            else 'held'
        end as verdict,
        case
            when not at_check.was_held then 'verified'
            when at_check.was_waived then 'waived'
            else 'held'
        end as verdict_at_check
    from {{ ref('int_runs') }} as runs
    left join {{ ref('stg_runs_at_check') }} as at_check on runs.run_id = at_check.run_id
) as runs
