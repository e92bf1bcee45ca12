select distinct on (scores.run_id, scores.claim_id)
    scores.run_id::text as run_id,
    scores.claim_id::text as claim_id,
    coalesce(versions.current_name, steps.source)::text as source,
    (case when steps.is_passage then steps.slide else {{ nearest('standing.slides', 'steps.slide') }} end)::integer
        as slide,
    steps.is_passage::boolean as is_passage
from {{ ref('int_sentence_scores') }} as scores
inner join {{ ref('stg_steps') }} as steps on scores.run_id = steps.run_id and scores.better_text_id = steps.text_id
left join {{ ref('int_source_versions') }} as versions on steps.version_id = versions.version_id
left join {{ ref('int_standing_texts') }} as standing
    on steps.version_id = standing.version_id and steps.text_id = standing.text_id
where steps.is_passage or standing.slides is not null
order by scores.run_id asc, scores.claim_id asc, steps.state = 'direct_read' desc, steps.seq asc
