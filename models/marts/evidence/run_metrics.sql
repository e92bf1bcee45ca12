with waivers as (
    select
        waiver.run_id::text as run_id,
        bit_or({{ mark_of('waived.problem', problem_codes()) }}) as marks,
        min(waiver.recorded_at) as first_at
    from {{ source('ledger', 'waiver') }} as waiver
    cross join unnest(waiver.problems) as waived (problem)
    group by waiver.run_id
),

measured as (
    select
        counts.*,
        runs.key,
        runs.is_current,
        runs.is_withdrawn,
        runs.kind,
        runs.question,
        runs.agent,
        runs.cohort,
        runs.created_at,
        runs.reads_basis,
        case runs.reads_basis when 'assumed' then counts.candidates else counts.logged_reads end as reads,
        case runs.reads_basis when 'none' then 0 else counts.used_slides end as used_reads,
        {%- for when, exempt in [('', 'counts.exempt_sentences'), ('_at_check', '0')] %}
            (counts.marks{{ when }} & {{ mark(problem_codes()) }})
            | {{ mark_if('counts.cited_sentences + ' ~ exempt ~ ' < counts.sentences', 'uncited') }}
            | {{ mark_if('counts.sentences = 0', 'no_sentences') }} as faults{{ when }},
        {%- endfor %}
        waivers.marks as waived,
        waivers.first_at = runs.recorded_at as was_waived
    from {{ ref('int_run_counts') }} as counts
    inner join {{ ref('int_runs') }} as runs on counts.run_id = runs.run_id
    left join waivers on counts.run_id = waivers.run_id
)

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
    {{ ratio('cited_sentences', 'sentences') }} as cite_ratio,
    {{ ratio('supported_sentences', 'sentences') }} as rs,
    {{ ratio('used_reads', 'reads') }} as eu,
    (case
        when faults = 0 then 'verified'
        when faults | waived = waived then 'waived'
        else 'held'
    end)::text as verdict,
    nullif(array_to_string({{ problems_of('faults') }}, ', '), '')::text as hold_reason,
    {{ ratio('supported_at_check', 'sentences') }} as rs_at_check,
    (case
        when faults_at_check = 0 then 'verified'
        when was_waived then 'waived'
        else 'held'
    end)::text as verdict_at_check,
    {{ problems_of('faults') }}::text[] as problems,
    supported_at_check::integer as supported_at_check,
    is_withdrawn::boolean as is_withdrawn,
    exempt_sentences::integer as exempt_sentences,
    judged_sentences::integer as judged_sentences,
    faithful_sentences::integer as faithful_sentences,
    {{ ratio('faithful_sentences', 'judged_sentences') }} as faithfulness
from measured
