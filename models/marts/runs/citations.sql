-- A run at a time, so that a join or a subquery that picks some runs pays only for those.
select
    runs.run_id::text as run_id,
    of_run.*
from {{ ref('stg_runs') }} as runs
cross join
    lateral (
        with objections as (
            select
                run_id,
                claim_id,
                true as is_rejected
            from {{ ref('int_judgements') }}
            where problem is not null
        ),

        facts as (
            {{ stacked(['run_id', 'claim_id'], [
                (ref('int_citations'), {
                    'source': 'text', 'slide': 'integer', 'is_passage': 'boolean', 'version_id': 'integer',
                    'text_id': 'bigint', 'status': 'text',
                }),
                ('objections', {'is_rejected': 'boolean'}),
            ]) }}
        ),

        cited as (
            select
                *,
                bool_or(is_rejected) over (partition by claim_id) as is_unsupported
            from facts
            where facts.run_id = runs.run_id
        )

        select
            cited.claim_id::text as claim_id,
            coalesce(versions.current_name, cited.source)::text as source,
            cited.slide::integer as slide,
            (case
                when cited.is_passage then cited.slide else {{ nearest('standing.slides', 'cited.slide') }}
            end)::integer as current_slide,
            (case
                when cited.status = 'supported' and cited.is_unsupported then 'unsupported' else cited.status
            end)::text as status,
            cited.is_passage::boolean as is_passage,
            versions.lineage::text as lineage,
            (
                select as_read.text from {{ ref('stg_texts') }} as as_read
                where as_read.text_id = cited.text_id
            )::text as cited_text
        from cited
        left join {{ ref('int_source_versions') }} as versions on cited.version_id = versions.version_id
        -- Not int_standing_texts: its own join would keep this from being a lookup by source and text.
        left join {{ ref('stg_standing_texts') }} as standing
            on
                versions.source_id = standing.source_id and cited.text_id = standing.text_id
                and not versions.is_superseded
        where cited.status is not null
    ) as of_run
