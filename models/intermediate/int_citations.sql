{#- The first half of each test is worked out once, and spares most ledgers the second. #}
{% set has_flags -%}
    (
        select min(flag.run_id) is not null from {{ ref('stg_steps') }} as flag
        where flag.state in ('conflicted', 'stale')
    ) and exists (
        select 1 from {{ ref('stg_steps') }} as flag
        where flag.run_id = markers.run_id and flag.state in ('conflicted', 'stale')
    )
{%- endset %}
{% set has_rejection -%}
    exists (select 1 from {{ source('ledger', 'support') }}) and exists (
        select 1 from {{ source('ledger', 'support') }} as word
        where word.run_id = markers.run_id and word.claim_id = markers.claim_id and not word.supported
    )
{%- endset %}
{% set met_it_superseded -%}
    (select count(met.superseded_by) > 0 from {{ source('ledger', 'source_version') }} as met) and exists (
        select 1 from {{ source('ledger', 'source_version') }} as met
        where met.version_id = markers.version_id and met.superseded_by is not null
    )
{%- endset %}
{% set its_flags -%}
    {{ ref('int_flags') }} as flags
    where (flags.run_id, flags.source, flags.slide) = (markers.run_id, markers.source, markers.slide)
{%- endset %}

-- Subqueries, not joins: a scan of all runs then hashes the small side and stays in run order.
select
    markers.run_id,
    markers.claim_id,
    markers.source,
    markers.slide,
    markers.is_passage,
    markers.version_id,
    markers.text_id,
    coalesce(
        markers.fault,
        case when {{ has_flags }} then (
            select
                case
                    when flags.conflicted_for && array['', markers.claim_id] then {{ mark('conflicted') }}
                    when flags.stale_for && array['', markers.claim_id] then {{ mark('stale') }}
                end
            from {{ its_flags }}
        ) end,
        case
            -- A source that has not changed since still has the text, and sources are few.
            when not markers.is_passage and not exists (
                select 1 from {{ source('ledger', 'current_source') }} as latest
                where latest.version_id = markers.version_id and latest.superseded_by is null
            ) and not exists (
                select 1 from {{ ref('int_standing_pins') }} as pins
                where pins.version_id = markers.version_id and pins.text_id = markers.text_id
            ) then {{ mark('stale') }}
            when {{ has_rejection }} and (
                select finals.answer = 'no' from {{ ref('int_support_finals') }} as finals
                where
                    (finals.run_id, finals.claim_id) = (markers.run_id, markers.claim_id)
                    and finals.question = 'supported'
            ) then {{ mark('unsupported') }}
            else {{ mark('supported') }}
        end
    ) as mark,
    -- At check the pinned text stood, by definition. Which flag came with the run does not matter.
    case
        when markers.fault is not null then markers.fault
        when {{ has_flags }} and (
            select flags.flagged_at_check_for && array['', markers.claim_id] from {{ its_flags }}
        ) then {{ mark('conflicted') }}
        when {{ met_it_superseded }} then {{ mark('stale') }}
        else {{ mark('supported') }}
    end as mark_at_check
from {{ ref('int_markers') }} as markers
