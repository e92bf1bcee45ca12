with sentences as (
    select
        claims.run_id,
        claims.claim_id,
        claims.position,
        {{ without_markers('claims.text') }} as sentence,
        exists(
            select 1 from {{ ref('int_markers') }} as markers
            where markers.run_id = claims.run_id and markers.claim_id = claims.claim_id
        ) as is_cited
    from {{ ref('stg_claims') }} as claims
    where not exists (
        select 1 from {{ ref('stg_forgettings') }} as forgetting
        where forgetting.run_id = claims.run_id
    )
)

select
    sentences.*,
    lag(sentences.sentence) over (partition by sentences.run_id order by sentences.position) as preceding,
    case
        -- What the other texts lack may stand in the one that is missing.
        when sentences.is_cited
            then (
                select
                    case
                        when count(*) = count(cited.text) then array_agg(cited.text order by cited.source, cited.slide)
                    end
                from {{ ref('int_cited_texts') }} as cited
                where cited.run_id = sentences.run_id and cited.claim_id = sentences.claim_id
            )
        else (
            select array_agg(reads.text order by reads.seq) from {{ ref('int_reads') }} as reads
            where reads.run_id = sentences.run_id
        )
    end as texts
from sentences
