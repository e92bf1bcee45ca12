select
    steps.run_id,
    steps.source,
    steps.slide,
    steps.is_passage,
    steps.version_id,
    steps.text_id,
    steps.seq,
    texts.text
from {{ ref('stg_steps') }} as steps
inner join {{ ref('stg_runs') }} as runs on steps.run_id = runs.run_id
inner join {{ ref('stg_texts') }} as texts on steps.text_id = texts.text_id
where not texts.is_erased and steps.state = case runs.reads_basis when 'assumed' then 'candidate' else 'direct_read' end
