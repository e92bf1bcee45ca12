{{ config(post_hook="{{ groundbook.count_if_outdated() }}") }}

with runs as (
    select
        runs.run_id,
        runs.kind,
        runs.reads_basis,
        runs.cohort,
        runs.created_at,
        -- An agent role replaces only its own runs, or a publication's cell.
        runs.key is not null and exists (
            select 1 from {{ ref('stg_runs') }} as newer
            where
                newer.key = runs.key and (newer.attempted_at, newer.seq) > (runs.attempted_at, runs.seq)
                and (
                    newer.agent_role is null or newer.agent_role = runs.agent_role
                    or newer.recorded_by = runs.recorded_by or (newer.kind = 'cell' and runs.kind = 'cell')
                )
        ) as is_replaced,
        runs.key is null or not exists (
            select 1 from {{ ref('stg_runs') }} as older
            where
                older.key = runs.key and older.kind = runs.kind and older.cohort is not distinct from runs.cohort
                and (older.vouched_at, older.attempted_at, older.seq) < (runs.vouched_at, runs.attempted_at, runs.seq)
        ) as is_first_attempt
    from {{ ref('stg_runs') }} as runs
),

sentences as (
    select
        run_id,
        count(*) as sentences,
        count(*) filter (where not states_nothing) as statements,
        count(*) filter (where is_cited and not states_nothing) as cited_sentences,
        count(supporting_slides) as supported_sentences,
        count(*) filter (where is_exempt) as exempt_sentences,
        count(is_faithful) as judged_sentences,
        count(*) filter (where is_faithful) as faithful_sentences,
        count(*) filter (where is_in_doubt) as doubtful_sentences,
        count(*) filter (where declines) as declining_sentences,
        count(*) filter (where awaits_a_human) as waiting_sentences,
        count(*) filter (where not states_nothing or declines or basis = 'human') as answering_sentences,
        count(*) filter (where is_supported_as_read) as supported_as_read,
        count(*) filter (where failed_as_read) as failed_as_read,
        string_agg(supporting_slides, ',') as supporting_slides,
        count(ever_supporting_slides) as ever_supported_sentences,
        string_agg(ever_supporting_slides, ',') as ever_supporting_slides,
        bool_or(cites_recorders_text) as cites_recorders_text,
        string_agg(problems, ',') as problems,
        coalesce(min({{ depth_of('basis') }}) filter (where is_cited), min({{ depth_of('basis') }})) as weakest
    from {{ ref('int_sentences') }}
    group by run_id
),

steps as (
    select
        run_id,
        count(distinct hashtextextended(source, slide::bigint * 2 + is_passage::integer))
        filter (where state = 'candidate') as candidates,
        count(distinct hashtextextended(source, slide::bigint * 2 + is_passage::integer))
        filter (where state = 'direct_read') as logged_reads
    from {{ ref('stg_steps') }}
    where state in ('candidate', 'direct_read')
    group by run_id
),

holds as (
    select
        run_id,
        problem as problems
    from {{ ref('int_run_holds') }}
),

waivers as (
    select
        run_id,
        array_to_string(problems, ',') as waived
    from {{ ref('stg_waivers') }}
),

readings as (
    select
        run_id,
        {{ depth_of('tier::text') }} as trusted_depth
    from {{ ref('stg_run_readings') }}
),

{% set counts = [
    'sentences', 'statements', 'cited_sentences', 'supported_sentences', 'exempt_sentences', 'judged_sentences',
    'faithful_sentences', 'doubtful_sentences', 'declining_sentences', 'supported_as_read', 'failed_as_read',
] -%}
{% set own = {'kind': 'text', 'reads_basis': 'text', 'cohort': 'text', 'created_at': 'timestamptz'} -%}

facts as (
    {{ stacked(['run_id'], [
        ('runs', dict(own, is_replaced='boolean', is_first_attempt='boolean')),
        ('sentences', dict(
            {}.fromkeys(counts + ['answering_sentences', 'waiting_sentences', 'weakest'], 'integer'),
            supporting_slides='text', cites_recorders_text='boolean', problems='text',
            ever_supported_sentences='integer', ever_supporting_slides='text'
        )),
        ('steps', {'candidates': 'integer', 'logged_reads': 'integer'}),
        ('holds', {'problems': 'text'}),
        ('waivers', {'waived': 'text'}),
        ('readings', {'trusted_depth': 'integer'}),
    ]) }}
),

gathered as (
    select
        run_id,
        {%- for name in counts + ['candidates', 'logged_reads', 'waiting_sentences'] %}
            coalesce(max({{ name }}), 0) as {{ name }},
        {%- endfor %}
        {%- for name in own %}
            max({{ name }}) as {{ name }},
        {%- endfor %}
        bool_or(is_replaced) as is_replaced,
        bool_or(cites_recorders_text) is true as cites_recorders_text,
        bool_or(is_first_attempt) as is_first_attempt,
        coalesce(max(ever_supported_sentences), 0) as ever_supported_sentences,
        string_to_array(max(ever_supporting_slides), ',') as ever_supporting_slides,
        max(weakest) as weakest,
        max(trusted_depth) as trusted_depth,
        string_to_array(max(supporting_slides), ',') as supporting_slides,
        string_to_array(string_agg(waived, ','), ',') as waived,
        string_to_array(
            concat_ws(
                ',', string_agg(problems, ','),
                case when coalesce(max(answering_sentences), 0) = 0 then 'no_sentences' end
            ), ','
        ) as problems
    from facts
    group by run_id
)

-- In the order of table run_count's columns.
select
    run_id,
    {%- for name in counts %}
        {{ name }},
    {%- endfor %}
    candidates,
    logged_reads,
    (select count(distinct slide) from unnest(supporting_slides) as slide)::integer as used_slides,
    cites_recorders_text,
    is_replaced,
    {{ basis_at('coalesce(weakest, 1)') }} as weakest_basis,
    {{ basis_at('trusted_depth') }} as trusted_tier,
    case when problems = '{}' then problems else {{ in_order('problems') }} end as problems,
    case when waived is not null then {{ in_order('waived') }} end as waived_problems,
    is_first_attempt,
    ever_supported_sentences,
    (select count(distinct slide) from unnest(ever_supporting_slides) as slide)::integer as ever_used_slides,
    waiting_sentences,
    {{ own | join(', ') }}
from gathered
