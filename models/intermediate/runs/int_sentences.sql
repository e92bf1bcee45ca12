with claims as (
    select
        claims.run_id,
        claims.claim_id,
        claims.position,
        case when forgetting.run_id is not null then 'forgotten' end as fault
    from {{ ref('stg_claims') }} as claims
    left join {{ ref('stg_forgettings') }} as forgetting on claims.run_id = forgetting.run_id
),

citations as (
    select
        run_id,
        claim_id,
        lineage,
        stood_as_read,
        true as is_cited,
        nullif(status, 'supported') as fault,
        case when status = 'supported' then hashtextextended(source, slide::bigint * 2 + is_passage::integer) end
            as standing_slide,
        case
            when status in ('supported', 'stale', 'conflicted')
                then hashtextextended(source, slide::bigint * 2 + is_passage::integer)
        end as read_slide,
        is_passage or is_revised_by_its_recorder as cites_recorders_text
    from {{ ref('int_citations') }}
),

terms as (
    select
        run_id,
        claim_id,
        'forbidden_term' as fault
    from {{ ref('stg_term_matches') }}
    where claim_id is not null
),

{% set judgement = {
    'says': 'text', 'score': 'real', 'basis': 'text', 'problem': 'text', 'figure_problems': 'text',
    'excerpt_text_id': 'bigint', 'excerpt_start': 'integer', 'excerpt_end': 'integer',
    'is_faithful': 'boolean', 'is_in_doubt': 'boolean',
    'needs_no_marker': 'boolean', 'is_excused': 'boolean', 'is_excused_by_a_human': 'boolean',
    'is_a_statement': 'boolean',
} -%}

facts as (
    {{ stacked(['run_id', 'claim_id'], [
        ('claims', {'position': 'integer', 'fault': 'text'}),
        ('citations', {
            'is_cited': 'boolean', 'fault': 'text', 'standing_slide': 'text', 'lineage': 'text',
            'cites_recorders_text': 'boolean', 'stood_as_read': 'boolean', 'read_slide': 'text',
        }),
        ('terms', {'fault': 'text'}),
        (ref('int_judgements'), judgement),
    ]) }}
),

gathered as (
    select
        run_id,
        claim_id,
        {%- for name, type in judgement.items() %}
            {{ 'bool_or' if type == 'boolean' else 'min' }}({{ name }}) as {{ name }},
        {%- endfor %}
        min(position) as position,
        count(is_cited) > 0 as is_cited,
        string_agg(fault, ',') as faults,
        string_agg(standing_slide, ',') as standing_slides,
        string_agg(read_slide, ',') as read_slides,
        bool_or(cites_recorders_text) as cites_recorders_text,
        bool_or(stood_as_read) as stood_as_read,
        bool_or(not stood_as_read) as failed_as_read,
        min(lineage) <> max(lineage) as mixes_lineages
    from facts
    group by run_id, claim_id
),

-- A marker shows that a sentence claims something, so only a human frees one that has a marker, and
-- only from a judge's hold or doubt.
weighed as (
    select
        *,
        (says <> 'statement' or (
            is_excused_by_a_human
            and (not is_cited or ((problem is not null or is_in_doubt) and basis is distinct from 'human'))
        )) is true as states_nothing
    from gathered
)

select
    run_id,
    claim_id,
    position,
    is_cited,
    states_nothing,
    is_faithful,
    cites_recorders_text,
    failed_as_read,
    score,
    excerpt_text_id,
    excerpt_start,
    excerpt_end,
    (says = 'decline') is true as declines,
    states_nothing or (not is_cited and needs_no_marker is true) as is_exempt,
    is_in_doubt is true and not states_nothing as is_in_doubt,
    case when states_nothing and is_excused_by_a_human then 'human' else coalesce(basis, 'markers') end as basis,
    case when problem is null and not states_nothing then standing_slides end as supporting_slides,
    case when problem is null and not states_nothing then read_slides end as ever_supporting_slides,
    stood_as_read and problem is null and not states_nothing as is_supported_as_read,
    nullif(concat_ws(
        ',',
        faults,
        case when mixes_lineages then 'mixed_lineage' end,
        case when not (is_cited or states_nothing or needs_no_marker is true) then 'uncited' end,
        case when not (states_nothing or (not is_cited and is_excused is true)) then problem end,
        case when not states_nothing then figure_problems end
    ), '') as problems,
    -- It is held or doubted for something that a human's word would settle, and none has been given.
    (not states_nothing and basis is distinct from 'human' and faults is distinct from 'forgotten' and case
        when is_cited then faults is null and (coalesce(problem, figure_problems) is not null or is_in_doubt)
        else needs_no_marker is not true and is_a_statement is not true
    end) is true as awaits_a_human
from weighed
