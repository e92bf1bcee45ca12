-- A run at a time, so that a join or a subquery that picks some runs pays only for those.
select
    runs.run_id::text as run_id,
    gathered.claim_id::text as claim_id,
    gathered.position::integer as position,
    gathered.text::text as text,
    gathered.is_cited::boolean as is_cited,
    (gathered.supporting_slides is not null)::boolean as is_supported,
    {{ in_order("string_to_array(gathered.problems, ',')") }}::text[] as problems,
    coalesce(gathered.warnings, '{}')::text[] as warnings,
    gathered.is_exempt::boolean as is_exempt,
    gathered.is_faithful::boolean as is_faithful,
    gathered.score::numeric::double precision as support_score,
    gathered.basis::text as support_basis,
    -- The run's count says nothing new, but lets a search for doubts pass over all other runs.
    (gathered.is_in_doubt and exists (
        select 1 from {{ ref('int_runs') }} as counts
        where counts.run_id = runs.run_id and counts.doubtful_sentences > 0
    ))::boolean as is_in_doubt,
    substr(cited.text, gathered.excerpt_start + 1, gathered.excerpt_end - gathered.excerpt_start)::text
        as support_excerpt,
    gathered.states_nothing::boolean as states_nothing
from {{ ref('stg_runs') }} as runs
cross join
    lateral (
        with texts as (
            select
                run_id,
                claim_id,
                text
            from {{ ref('stg_claims') }}
        ),

        warnings as (
            select
                run_id,
                claim_id,
                format('%s: [%s:%s]', warning, source, slide) as warning
            from {{ ref('citation_warnings') }}

            union all

            select
                run_id,
                claim_id,
                format('%s: %s', warning, written) as warning
            from {{ ref('figure_warnings') }}
        ),

        {% set judged = {
            'position': 'integer', 'is_cited': 'boolean', 'supporting_slides': 'text', 'problems': 'text',
            'is_exempt': 'boolean', 'is_faithful': 'boolean', 'score': 'real', 'basis': 'text',
            'is_in_doubt': 'boolean', 'excerpt_text_id': 'bigint', 'excerpt_start': 'integer', 'excerpt_end': 'integer',
            'states_nothing': 'boolean',
        } -%}

        facts as (
            {{ stacked(['run_id', 'claim_id'], [
                ('texts', {'text': 'text'}), (ref('int_sentences'), judged), ('warnings', {'warning': 'text'}),
            ]) }}
        )

        select
            claim_id,
            {%- for name, type in judged.items() %}
                {{ 'bool_or' if type == 'boolean' else 'min' }}({{ name }}) as {{ name }},
            {%- endfor %}
            min(text) as text,
            array_agg(warning order by warning) filter (where warning is not null) as warnings
        from facts
        where facts.run_id = runs.run_id
        group by claim_id
    ) as gathered
left join {{ ref('stg_texts') }} as cited on gathered.excerpt_text_id = cited.text_id and not cited.is_erased
